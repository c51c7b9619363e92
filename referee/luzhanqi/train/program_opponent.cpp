#include "referee/luzhanqi/train/program_opponent.h"

#include "referee/isolation/snapshot.h"
#include "referee/luzhanqi/hosting.h"
#include "referee/luzhanqi/play_game.h"
#include "referee/luzhanqi/player_spec.h"
#include "replays/luzhanqi/verdict_text.h"

namespace luzhanqi {
namespace {

constexpr int kMostForfeitsInARow = 20;

// A game lost on time is wasted, and nobody is being graded, so the clocks are lenient.
GameOptions lenient_options(const Rules& rules) {
  return {.startup = std::chrono::seconds(30),
          .margin = std::chrono::seconds(10),
          .rules = rules,
          .seed_players = true};
}

}  // namespace

ProgramOpponent::ProgramOpponent(Entrant program, const Rules& rules, int jobs)
    : program_(std::move(program)),
      options_(lenient_options(rules)),
      isolation_(isolation::survey(to_isolate({&program_, 1})),
                 {.mode = isolation::Mode::KeepWrites}, {}, jobs) {
  require_expressible(program_, options_);
  const Hosting hosting(isolation_, {});
  require_startable(program_, options_, &hosting);
}

OutsideResult ProgramOpponent::play(const PlayerFactory& learner, Seat seat, std::uint64_t seed) {
  Hosting hosting(isolation_, {});
  hosting.builtins["learner"] = learner;
  Matchup matchup{.entrants = {program_, program_},
                  .options = options_,
                  .seed = seed,
                  .first_game = {false, false},
                  .hosting = &hosting};
  matchup.entrants[index_of(seat)] = {"the learner", "builtin:learner"};
  const Replay replay = play_game(matchup);
  if (replay.result.reason == Reason::Interrupted) throw Interrupted();
  if (is_forfeit(replay.result.reason)) {
    note_forfeit(replay);
    return {std::nullopt, replay.result.winner, replay.plies()};
  }
  forfeits_in_a_row_ = 0;
  return {replay.seat(opponent_of(seat)).setup, replay.result.winner, replay.plies()};
}

void ProgramOpponent::note_forfeit(const Replay& replay) {
  if (++forfeits_in_a_row_ >= kMostForfeitsInARow) {
    throw std::runtime_error("the opponent forfeits game after game. In the last:\n" +
                             explain_faults(replay));
  }
  isolation_.warn_once(std::string(name_of(replay.result.reason)),
                       headline(replay) + " Nothing is learnt from such games.");
}

}  // namespace luzhanqi
