#include "referee/castle/check/examinee.h"

#include <boost/algorithm/string/replace.hpp>

#include "base/text.h"
#include "referee/check/patience.h"

namespace check {
namespace {

using namespace std::chrono_literals;

constexpr auto kPause = 10ms;
// After so many answers it is given time to add to them, so that it is not taken for the next.
constexpr std::size_t kSlowTurns = 5;
constexpr std::array kLayoutNames{"", "on one line with no line break: ",
                                  "in another order, padded, with CR LF: ", "in two pieces: "};

std::string on_one_line(const std::string& xml) {
  return boost::replace_all_copy(boost::replace_all_copy(castle::collapse_space(xml), "> ", ">"),
                                 " <", "<");
}

// In the usual layout, each child of the root starts a line with two spaces and an opening tag.
std::string reversed(const std::string& xml) {
  std::size_t end = xml.rfind("</");
  std::string children;
  const std::string closing = xml.substr(end);
  for (std::size_t at = end; (at = xml.rfind("\n  <", at - 1)) != std::string::npos;) {
    if (xml[at + 4] == '/') continue;
    children += xml.substr(at + 1, end - at - 1);
    end = at + 1;
  }
  std::string text = on_one_line(xml.substr(0, end) + children + closing);
  boost::replace_all(text, "<frog></frog>", "<frog/>");
  boost::replace_all(text, "<paper></paper>", "<paper/>");
  boost::replace_all(text, "<outside></outside>", "<outside/>");
  return boost::replace_all_copy(text, ">", ">\r\n\t ");
}

}  // namespace

CastleExaminee::CastleExaminee(host::Crew& crew, MeteredLauncher& launcher,
                               const host::Command& command, const castle::GameOptions& options,
                               bool first_game, Layout layout, const Trial& trial,
                               Checklist& checklist)
    : ProgramParticipant(crew, command, options, first_game),
      launcher_(launcher),
      limits_(options),
      layout_(layout),
      trial_(trial),
      checklist_(checklist) {}

std::optional<castle::Turn> CastleExaminee::ask(const castle::Prompt& prompt) {
  if (!judged_.empty()) {
    expect_silence(kOneMessage, "after its answer", judged_.size() <= kSlowTurns ? kPause : 0ms);
  }
  const host::Clock::time_point due = host::Clock::now() + limits_.allowance(judged_.empty());
  std::optional<castle::Turn> turn = ProgramParticipant::ask(prompt);
  if (!turn) return turn;
  if (host::Clock::now() >= due) launcher_.doubt();
  const bool outside = std::holds_alternative<castle::Outside>(prompt);
  const std::string sent = turn->said.empty() ? "" : "; it sent " + base::excerpt(turn->said);
  is_out_ = turn->removal.has_value();
  judged_.push_back(outside || !turn->action);
  if (is_out_) {
    const std::string errors = last_words();
    const std::string evidence = turn->fault + sent + (errors.empty() ? "" : "\n" + errors);
    fail(outside ? kAnswersOutside : kAnswers, evidence);
    if (process_.exit() && !process_.exit()->clean()) fail(kNormalExit, evidence);
  } else if (!turn->action) {
    fail(kSyntax, turn->fault + sent);
  } else if (outside && turn->action->verb > castle::Verb::Enter) {
    fail(kAnswersOutside, "while outside" + sent);
  } else if (layout_ == Layout::Usual) {
    checklist_.pass(outside ? kAnswersOutside : kAnswers);
    checklist_.pass(kSyntax);
  }
  return turn;
}

void CastleExaminee::tell(const castle::GameOver& end) {
  if (is_out_) return;
  send(end);
  expect_exit("after <gameover>", limits_.time_per_move + host::Crew::kGrace);
  expect_silence(kOneMessage, "after its last answer");
}

void CastleExaminee::expect_silence(const Criterion& criterion, const std::string& when,
                                    std::chrono::nanoseconds patience) {
  std::string said = reader_.take_pending();
  give_time_to_speak(launcher_, patience, [&](host::Clock::time_point deadline) {
    return host::Heard::Deadline == crew_.listen(process_, deadline, [&](std::string_view bytes) {
      said += bytes;
      return true;
    });
  });
  said = castle::collapse_space(said);
  if (said.empty()) return checklist_.pass(criterion);
  fail(criterion, when + " it sent " + base::excerpt(said));
}

void CastleExaminee::expect_exit(const std::string& when, std::chrono::nanoseconds patience) {
  give_time_to_exit(launcher_, crew_, process_, patience, [this](std::string_view bytes) {
    // For expect_silence().
    if (reader_.pending().size() <= castle::kMaxActionBytes) reader_.feed(bytes);
    return false;
  });
  const std::optional<host::Exit>& exit = process_.exit();
  if (exit && exit->clean()) return checklist_.pass(kNormalExit);
  fail(kNormalExit, when + " it " + (exit ? exit->describe() : "kept running"));
}

void CastleExaminee::mark_objections(const castle::Replay& replay) {
  for (std::size_t i = 0; i < replay.turns.size(); ++i) {
    const castle::Turn& turn = replay.turns[i];
    if (turn.action) checklist_.pass(kAppropriate);
    if (turn.action || judged_[i]) continue;
    fail(kAppropriate, turn.fault + "; it sent " + base::excerpt(turn.said));
  }
}

void CastleExaminee::fail(const Criterion& criterion, const std::string& evidence) {
  if (!failed_.insert(criterion.id).second) return;
  const Failure failure{kLayoutNames[static_cast<int>(layout_)] + evidence, &trial_};
  if (layout_ != Layout::Usual) checklist_.fail(kLayouts, failure);
  if (layout_ == Layout::Usual || criterion.id == kNormalExit.id)
    checklist_.fail(criterion, failure);
}

void CastleExaminee::send(const castle::Prompt& prompt) {
  std::string xml = to_xml(prompt);
  if (layout_ == Layout::OneLine) xml = on_one_line(xml);
  if (layout_ == Layout::Reversed) xml = reversed(xml);
  if (layout_ == Layout::Pieces) {
    process_.send(xml.substr(0, xml.size() / 2));
    xml.erase(0, xml.size() / 2);
    expect_silence(kOneMessage, "after half a message", kPause);
  }
  process_.send(xml);
}

}  // namespace check
