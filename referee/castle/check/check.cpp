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

class CastleExam {
 public:
  CastleExam(const CastleCandidate& candidate, Trials& trials, Checklist& checklist)
      : candidate_(candidate), trials_(trials), checklist_(checklist) {}

  void run() {
    for (std::size_t number = 0; number < kVisits.size(); ++number) {
      const Visit& visit = kVisits[number];
      // A player that fails anyway would fail under every layout, which says nothing about them.
      if (!trials_.wants(visit.name) || (visit.layout != Layout::Usual && has_faults_)) continue;
      trials_.run(visit.name, [&](Trial& trial) { play(visit, number, trial); });
    }
    if (trials_.wants("no-input")) {
      trials_.run("no-input", [&](const Trial& trial) { try_without_input(trial); });
    }
    if (!has_faults_) checklist_.pass(kLayouts);
    if (!doubt_.empty()) checklist_.pass(kLexer, "not known to be safe: " + doubt_);
    if (!is_cut_short_) return;
    for (const Criterion& criterion : criteria_for(candidate_)) {
      if (criterion.id != kReadsFirst.id) checklist_.withhold(criterion, kCameFirst);
    }
  }

 private:
  std::unique_ptr<CastleExaminee> start(host::Crew& crew, std::size_t number, Layout layout,
                                        const Trial& trial) {
    const host::Command command = in_plain_environment(command_for(
        candidate_.entrant, candidate_.options, host::derive_seed(candidate_.seed, number)));
    const bool first_game = number == 0 && !trials_.is_partial();
    return std::make_unique<CastleExaminee>(crew, command, candidate_.options, first_game, layout,
                                            trial, checklist_);
  }

  void play(const Visit& visit, std::size_t number, Trial& trial) {
    host::Crew crew(trials_.launcher());
    std::unique_ptr<CastleExaminee> started = start(crew, number, visit.layout, trial);
    CastleExaminee& examinee = *started;
    castle::Participants participants;
    participants.push_back(std::move(started));
    castle::Replay replay{visit.castle(), {candidate_.entrant}, candidate_.options, number};
    replay.options.rules.max_rounds = visit.rounds;
    conduct_game(replay, participants);
    trial.replay = base::to_text(to_json(replay));
    examinee.mark_objections(replay);
    if (visit.layout != Layout::Usual) return;
    has_faults_ |= examinee.has_failed();
    is_cut_short_ |= is_removal(replay.result.standings.front().fate);
    if (visit.purpose == Purpose::Rescue) mark_rescue(replay, trial);
    // Elsewhere a player may only be quoting a text that the 2008 referee would never show it.
    if (visit.purpose != Purpose::Reading) mark_lexer(replay, trial);
  }

  void try_without_input(const Trial& trial) {
    host::Crew crew(trials_.launcher());
    const auto examinee = start(crew, kVisits.size(), Layout::Usual, trial);
    examinee->expect_silence(kReadsFirst, "unasked,", kFirstSilence);
    examinee->close_input();
    examinee->expect_exit("at the end of its input", candidate_.options.startup);
    examinee->expect_silence(kReadsFirst, "unasked,");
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
