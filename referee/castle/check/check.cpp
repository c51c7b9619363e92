#include "referee/castle/check/check.h"

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "referee/castle/check/examinee.h"
#include "referee/castle/check/test_castles.h"
#include "referee/castle/play_game.h"
#include "referee/castle/seat_kind.h"
#include "referee/check/environment.h"
#include "referee/host/seeds.h"
#include "replays/castle/format.h"
#include "sim/castle/lexer2008.h"

namespace check {
namespace {

constexpr int kRoundsToRescue = 2000;  // Enough for a random walk in the castles here.
constexpr std::chrono::milliseconds kFirstSilence{300};

enum class Purpose { Rescue, Notes, Reading };

struct Visit {
  const char* name;
  castle::Castle (*castle)();
  Purpose purpose;
  int rounds = kRoundsToRescue;
  Layout layout = Layout::Usual;
};

// The simplest comes first, since a player that fails in it before any output cannot be started.
constexpr std::array kVisits{
    Visit{"one-room", castle::exam::one_room, Purpose::Rescue},
    Visit{"two-floors", castle::exam::two_floors, Purpose::Rescue},
    Visit{"two-wings", castle::exam::two_wings, Purpose::Rescue},
    Visit{"paper", castle::exam::paper_everywhere, Purpose::Notes, 300},
    Visit{"everything", castle::exam::everything, Purpose::Reading, 100},
    Visit{"round-limit", castle::exam::two_floors, Purpose::Reading, 2},
    Visit{"one-line", castle::exam::everything, Purpose::Reading, 20, Layout::OneLine},
    Visit{"reversed", castle::exam::everything, Purpose::Reading, 20, Layout::Reversed},
    Visit{"pieces", castle::exam::everything, Purpose::Reading, 20, Layout::Pieces}};

// What one run has shown.
struct Seen {
  Checklist marks;
  bool has_failed = false;
  std::optional<castle::Replay> replay{};
};

class CastleExam {
 public:
  CastleExam(const CastleCandidate& candidate, Trials& trials, Checklist& checklist)
      : candidate_(candidate), trials_(trials), checklist_(checklist) {}

  void run() {
    std::vector<TrialPlan> plans;
    for (std::size_t number = 0; number <= kVisits.size(); ++number) {
      plans.push_back(plan_for(number));
      if (trials_.wants(plans.back().name)) trials_.expect(plans.back());
    }
    for (std::size_t number = 0; number < plans.size(); ++number) {
      const bool is_usual = number == kVisits.size() || kVisits[number].layout == Layout::Usual;
      // A player that fails anyway would fail under every layout, which says nothing about them.
      if (!trials_.wants(plans[number].name) || (!is_usual && has_faults_)) continue;
      const Trial& trial = *trials_.run(plans[number])[0];
      const auto& seen = std::any_cast<const Seen&>(trial.seen);
      checklist_.add(seen.marks);
      if (seen.replay && is_usual) mark_visit(kVisits[number], seen, trial);
    }
    if (!has_faults_) checklist_.pass(kLayouts);
    if (!doubt_.empty()) checklist_.pass(kLexer, "not known to be safe: " + doubt_);
    if (!is_cut_short_) return;
    for (const Criterion& criterion : criteria_for(candidate_)) {
      if (criterion.id != kReadsFirst.id) checklist_.withhold(criterion, kCameFirst);
    }
  }

 private:
  // After the visits comes a run without input.
  [[nodiscard]] TrialPlan plan_for(std::size_t number) const {
    const bool is_visit = number < kVisits.size();
    const auto play = [=, this](Trial& trial, MeteredLauncher& launcher) {
      Seen seen{Checklist(criteria_for(candidate_))};
      host::Crew crew(&launcher);
      const host::Command command = in_plain_environment(command_for(
          candidate_.entrant, candidate_.options, host::derive_seed(candidate_.seed, number)));
      auto examinee = std::make_unique<CastleExaminee>(
          crew, launcher, command, candidate_.options, number == 0 && !trials_.is_partial(),
          is_visit ? kVisits[number].layout : Layout::Usual, trial, seen.marks);
      if (is_visit) {
        play_visit(number, std::move(examinee), seen);
        trial.replay = base::to_text(to_json(*seen.replay));
      } else {
        try_without_input(*examinee);
      }
      trial.seen = std::move(seen);
      return true;
    };
    // The first castle takes two turns, and `round-limit` no more.
    const bool is_short = is_visit && (number == 0 || kVisits[number].rounds <= 2);
    return {is_visit ? kVisits[number].name : "no-input", play, 1, is_short ? 0 : 1};
  }

  void play_visit(std::size_t number, std::unique_ptr<CastleExaminee> started, Seen& seen) const {
    const Visit& visit = kVisits[number];
    CastleExaminee& examinee = *started;
    castle::Participants participants;
    participants.push_back(std::move(started));
    castle::Replay replay{visit.castle(), {candidate_.entrant}, candidate_.options, number};
    replay.options.rules.max_rounds = visit.rounds;
    conduct_game(replay, participants);
    examinee.mark_objections(replay);
    seen.has_failed = examinee.has_failed();
    seen.replay = std::move(replay);
  }

  void try_without_input(CastleExaminee& examinee) const {
    examinee.expect_silence(kReadsFirst, "unasked,", kFirstSilence);
    examinee.close_input();
    examinee.expect_exit("at the end of its input", candidate_.options.startup);
    examinee.expect_silence(kReadsFirst, "unasked,");
  }

  void mark_visit(const Visit& visit, const Seen& seen, const Trial& trial) {
    const castle::Replay& replay = *seen.replay;
    has_faults_ |= seen.has_failed;
    is_cut_short_ |= is_removal(replay.result.standings.front().fate);
    if (visit.purpose == Purpose::Rescue) mark_rescue(replay, trial);
    // Elsewhere a player may only be quoting a text that the 2008 referee would never show it.
    if (visit.purpose != Purpose::Reading) mark_lexer(replay, trial);
  }

  void mark_rescue(const castle::Replay& replay, const Trial& trial) {
    const castle::Standing& end = replay.result.standings.front();
    if (end.fate == castle::Fate::Rescued) checklist_.pass(kRescue);
    if (end.fate == castle::Fate::Rescued || is_removal(end.fate)) return;
    checklist_.fail(kRescue, {"in the castle " + trial.name + ": " + end.reason, &trial});
  }

  void mark_lexer(const castle::Replay& replay, const Trial& trial) {
    checklist_.pass(kLexer);
    for (const castle::Turn& turn : replay.turns) {
      if (!turn.action) continue;
      if (const auto objection = castle::lexer_objection(turn.said)) {
        return checklist_.fail(kLexer,
                               {*objection + "; it sent " + base::excerpt(turn.said), &trial});
      }
      if (doubt_.empty()) doubt_ = castle::lexer_doubt(turn.said).value_or("");
    }
  }

  const CastleCandidate& candidate_;
  Trials& trials_;
  Checklist& checklist_;
  bool has_faults_ = false;
  bool is_cut_short_ = false;  // Then nothing can be said of what it would have done later.
  std::string doubt_;
};

}  // namespace

std::vector<Criterion> criteria_for(const CastleCandidate& candidate) {
  if (&castle::seat_kind(candidate.entrant.spec) != &castle::kProgramSeat) {
    throw std::invalid_argument("only a program can be checked, such as ./play670");
  }
  return {kReadsFirst,  kAnswers, kSyntax,         kLexer,  kOneMessage,
          kAppropriate, kLayouts, kAnswersOutside, kRescue, kNormalExit};
}

void examine(const CastleCandidate& candidate, Trials& trials, Checklist& checklist) {
  CastleExam(candidate, trials, checklist).run();
}

}  // namespace check
