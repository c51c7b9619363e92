#include "referee/luzhanqi/check/test_games.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "referee/host/interrupt.h"
#include "referee/luzhanqi/check/criteria.h"
#include "replays/luzhanqi/format.h"
#include "sim/luzhanqi/tokens.h"

namespace check {
namespace {

using namespace luzhanqi;
using namespace std::chrono_literals;

constexpr int kMostAttempts = 8;
constexpr int kPliesBeforeEnding = 3;
constexpr int kFewestFreePlies = 8;
constexpr int kLongestGame = 200;

enum class Verdict { Win, Loss, Draw };

// A game that the board has not ended is ended as planned. The move that ends a game gets no result
// line, so a player must expect an end after any move.
struct Ending {
  Verdict verdict = Verdict::Draw;
  bool after_own_move = false;  // In the place of that move's result.
};

struct Plan {
  const char* name;
  Seat seat;
  const Criterion* tries;  // Null for free play, which forces nothing.
  Aim aim = Aim::Peace;
  Ending ending{};
};

constexpr std::array kPlans{
    Plan{"quiet-1", Seat::First, nullptr},
    Plan{"quiet-2", Seat::Second, nullptr},
    Plan{"bait-1", Seat::First, nullptr, Aim::Bait},
    Plan{"bait-2", Seat::Second, nullptr, Aim::Bait},
    Plan{"own-flag", Seat::First, &kFlagReveals, Aim::PlayersFlag},
    Plan{"other-flag", Seat::Second, &kFlagReveals, Aim::ExaminersFlag},
    Plan{"both-flags-1", Seat::First, &kFlagReveals, Aim::BothFlags},
    Plan{"both-flags-2", Seat::Second, &kFlagReveals, Aim::BothFlags},
    Plan{"win-1", Seat::First, &kEndings, Aim::Peace, {Verdict::Win}},
    Plan{"win-2", Seat::Second, &kEndings, Aim::Peace, {Verdict::Win}},
    Plan{"winning-move-1", Seat::First, &kEndings, Aim::Peace, {Verdict::Win, true}},
    Plan{"winning-move-2", Seat::Second, &kEndings, Aim::Peace, {Verdict::Win, true}},
    Plan{"loss-1", Seat::First, &kEndings, Aim::Peace, {Verdict::Loss}},
    Plan{"loss-2", Seat::Second, &kEndings, Aim::Peace, {Verdict::Loss}},
    Plan{"draw-1", Seat::First, &kEndings, Aim::Peace, {Verdict::Draw}},
    Plan{"draw-2", Seat::Second, &kEndings, Aim::Peace, {Verdict::Draw}},
    Plan{"drawing-move-1", Seat::First, &kEndings, Aim::Peace, {Verdict::Draw, true}},
    Plan{"drawing-move-2", Seat::Second, &kEndings, Aim::Peace, {Verdict::Draw, true}},
    Plan{"no-moves", Seat::Second, &kEndings, Aim::LastMove}};

std::string ending_text(const std::optional<Seat>& winner, Seat seat) {
  return !winner ? "a draw" : *winner == seat ? "a win" : "a loss";
}

// One attempt at a plan.
class TestGame {
 public:
  TestGame(const Candidate& candidate, const Plan& plan, const CommandLine& line, int run,
           MeteredLauncher& launcher)
      : plan_(plan),
        limit_(parse_time(line.time).value()),
        run_(run),
        launcher_(launcher),
        program_(candidate, line, run, launcher),
        game_{program_.title(), line.seat} {}

  // The examiner holds its first move back for `hold`.
  Observation play(std::chrono::nanoseconds hold) {
    game_.replay = program_.play(
        Hunter(plan_.aim, run_),
        [&](int moves) {
          program_.pause(moves == 0 ? hold : moves < 3 ? 20ms : 1ms);
        },
        [&](const Game& state, const Replay& replay) { return goes_on(state, replay); });
    if (!game_.is_cut_short() && !host::interrupted()) end();
    return game_;
  }

  [[nodiscard]] bool has_forced_it() const {
    const auto& [winner, reason] = game_.replay.result;
    if (plan_.aim == Aim::LastMove) {
      return winner != game_.seat && (reason == Reason::NoMoves || reason == Reason::Resignation);
    }
    if (plan_.tries == &kEndings) return reason == Reason::Interrupted;
    return wanted_reveal_ > 0 && game_.own_moves_after(wanted_reveal_) > 0;
  }

 private:
  bool goes_on(const Game& state, const Replay& replay) {
    if (position_) note(position_->play(replay.moves.back().move), replay);
    position_ = state.position();
    if (state.result()) return true;
    const bool has_just_moved = state.to_move() != game_.seat;
    return has_just_moved != plan_.ending.after_own_move || !is_long_enough();
  }

  void note(const Ply& ply, const Replay& replay) {
    game_.replay.moves.push_back(replay.moves.back());
    if (ply.mover == game_.seat) note_thinking(replay.moves.back().time);
    if (ply.flags_shown[0] || ply.flags_shown[1]) game_.last_reveal = replay.plies();
    if (wanted_reveal_ == 0 && is_reveal_for(plan_.aim, ply, game_.seat)) {
      wanted_reveal_ = replay.plies();
    }
  }

  // Company must not shorten the game of a player that does a fixed amount of work for each move.
  // One that thinks by its clock takes as long alone.
  void note_thinking(std::chrono::nanoseconds time) {
    const auto waited_before = std::exchange(waited_, launcher_.time_crowded_out());
    thinking_ += time < limit_ / 2 ? time - std::min(time, waited_ - waited_before) : time;
  }

  [[nodiscard]] bool is_long_enough() const {
    const int plies = game_.replay.plies();
    if (game_.is_soon_after_reveal()) return false;
    if (wanted_reveal_ > 0 || plies >= kLongestGame) return true;
    if (!is_in_reach(plan_.aim, *position_, game_.seat)) return true;
    if (plan_.tries != nullptr) return plan_.aim == Aim::Peace && plies >= kPliesBeforeEnding;
    return plies >= kFewestFreePlies &&
           thinking_ >= std::max<std::chrono::nanoseconds>(2 * limit_, 1s);
  }

  void end() {
    const auto& [winner, reason] = game_.replay.result;
    if (reason == Reason::Interrupted) {
      End planned;
      if (plan_.ending.verdict == Verdict::Win) planned.winner = game_.seat;
      if (plan_.ending.verdict == Verdict::Loss) planned.winner = opponent_of(game_.seat);
      program_.announce(planned);
      game_.ending = ending_text(planned.winner, game_.seat);
      if (plan_.ending.after_own_move) game_.ending += " in the place of its move's result";
    } else {
      game_.ending = ending_text(winner, game_.seat);
      if (game_.had_no_move()) game_.ending += " with no move left";
      if (reason == Reason::Resignation) game_.ending = "it had resigned";
    }
    game_.program_end = program_.wait_for_end();
  }

  const Plan& plan_;
  std::chrono::nanoseconds limit_;
  int run_;
  const MeteredLauncher& launcher_;
  ProgramRun program_;
  Observation game_;
  std::optional<Position> position_;
  std::chrono::nanoseconds thinking_{};
  std::chrono::nanoseconds waited_{};  // For a core, up to its last move.
  int wanted_reveal_ = 0;              // The ply, from 1, that showed what the plan aims at.
};

struct Attempt {
  Observation game;
  bool settles;  // No other attempt at its plan is called for.
};

class GameSeries {
 public:
  GameSeries(const Candidate& candidate, Trials& trials) : candidate_(candidate), trials_(trials) {}

  Findings play(CorrectLines& lines) {
    std::vector<std::pair<const Plan*, TrialPlan>> wanted;
    for (int number = 0; number < std::ssize(kPlans); ++number) {
      const Plan& plan = kPlans[number];
      if (!trials_.wants(plan.name)) continue;
      if (const auto line = lines.line_for(plan.seat, number / 2)) {
        wanted.emplace_back(&plan, trial_for(number, *line, wanted.size() < 2));
      } else {
        findings_.lacks_games = true;
      }
    }
    for (const auto& [plan, trial] : wanted) trials_.expect(trial);
    for (const auto& [plan, trial] : wanted) {
      if (!host::interrupted()) note(*plan, trials_.run(trial));
    }
    return std::move(findings_);
  }

 private:
  [[nodiscard]] TrialPlan trial_for(int number, const CommandLine& line, bool is_patient) const {
    const Plan& plan = kPlans[number];
    const auto play = [=, this, &plan](Trial& trial, MeteredLauncher& launcher) {
      if (trial.attempt == 1)
        spdlog::info("game {} of {}: {}", number + 1, kPlans.size(), plan.name);
      TestGame test(candidate_, plan, line, number * kMostAttempts + trial.attempt - 1, launcher);
      // A player that does not wait for its turn may think for its whole time first.
      Observation game = test.play(
          is_patient || has_spoken_early_ ? 100ms + candidate_.entrant.time_per_move : 20ms);
      game.trial = &trial;
      trial.replay = to_text(game.replay);
      // A reveal that came by the way must not hide what the plan would show.
      const bool settles =
          test.has_forced_it() || plan.tries == nullptr ||
          (game.is_cut_short() && (plan.tries == &kFlagReveals || !game.is_soon_after_reveal()));
      trial.seen = Attempt{std::move(game), settles};
      return settles;
    };
    const int length = plan.tries == nullptr ? 2 : plan.aim == Aim::Peace ? 1 : 3;
    return {plan.name, play, plan.tries == nullptr ? 1 : kMostAttempts, length};
  }

  void note(const Plan& plan, const std::vector<const Trial*>& attempts) {
    int resignations = 0;
    for (const Trial* trial : attempts) {
      const auto& [game, settles] = std::any_cast<const Attempt&>(trial->seen);
      findings_.games.push_back(game);
      const Reason reason = game.replay.result.reason;
      if (reason == Reason::OutOfTurn && !std::exchange(has_spoken_early_, true)) {
        trials_.forget_played_ahead();
      }
      if (settles) return;
      resignations += reason == Reason::Resignation ? 1 : 0;
    }
    const Observation& last = findings_.games.back();
    findings_.misses.push_back({plan.tries, last.trial, last.title, resignations == kMostAttempts});
  }

  const Candidate& candidate_;
  Trials& trials_;
  Findings findings_;
  bool has_spoken_early_ = false;
};

Observation run_without_referee(const Candidate& candidate, const CommandLine& line, int number,
                                Trial& trial, MeteredLauncher& launcher) {
  ProgramRun program(candidate, line, number, launcher);
  Observation run{program.title(), line.seat, &trial,
                  program.play_opening(line.seat == Seat::First ? 1 : 0)};
  if (run.replay.faults.empty()) run.program_end = program.wait_for_end();
  trial.replay = to_text(run.replay);
  return run;
}

}  // namespace

Findings play_test_games(const Candidate& candidate, CorrectLines& lines, Trials& trials) {
  return GameSeries(candidate, trials).play(lines);
}

Findings run_prototype(const Candidate& candidate, CorrectLines& lines, Trials& trials) {
  std::vector<TrialPlan> plans;
  for (int i = 0; i < std::ssize(lines.all()); ++i) {
    const std::string name = "prototype-" + std::to_string(i + 1);
    if (!trials.wants(name) || !lines.accepts(i)) continue;
    plans.push_back({name, [&, i](Trial& trial, MeteredLauncher& launcher) {
                       trial.seen =
                           run_without_referee(candidate, lines.all()[i], i, trial, launcher);
                       return true;
                     }});
  }
  for (const TrialPlan& plan : plans) trials.expect(plan);
  Findings findings;
  for (const TrialPlan& plan : plans) {
    if (host::interrupted()) break;
    findings.games.push_back(std::any_cast<Observation>(trials.run(plan)[0]->seen));
  }
  findings.lacks_games = std::any_of(kSeats.begin(), kSeats.end(), [&](Seat seat) {
    return std::none_of(findings.games.begin(), findings.games.end(),
                        [&](const Observation& run) { return run.seat == seat; });
  });
  return findings;
}

}  // namespace check
