#include "referee/luzhanqi/cli/rerun.h"

#include <algorithm>

#include "referee/host/interrupt.h"
#include "referee/luzhanqi/hosting.h"
#include "referee/luzhanqi/play_game.h"
#include "referee/luzhanqi/player_spec.h"
#include "replays/luzhanqi/verdict_text.h"
#include "sim/luzhanqi/knowledge.h"

namespace luzhanqi {
namespace {

// Plays a seat's recorded set-up and moves. Where the game has left the record, and there is no
// such move or it is not legal, any other lets the player go on to its bug.
class RecordedSeat final : public Participant {
 public:
  RecordedSeat(const Replay& record, Seat seat)
      : record_(record),
        random_(record.seed),
        knowledge_(seat, record.seat(seat).setup.value_or(random_setup(random_)),
                   record.options.rules) {}

  void tell(std::span<const Event> events) override {
    for (const Event& event : events) knowledge_.hear(event);
  }

  Answer ask() override {
    if (!std::exchange(has_set_up_, true)) {
      return {{{}, SetupMessage{placements_of(knowledge_.setup())}, {}}};
    }
    const Moves legal = knowledge_.legal_moves();
    Move move = legal[random_.below(static_cast<int>(legal.size()))];
    if (knowledge_.plies() < record_.plies()) {
      const Move recorded = seen_by(knowledge_.seat(), record_.moves[knowledge_.plies()].move);
      for (const Move each : legal) {
        if (each == recorded) move = recorded;
      }
    }
    return {{{}, move, {}}};
  }

 private:
  const Replay& record_;
  sim::Random random_;
  Knowledge knowledge_;
  bool has_set_up_ = false;
};

std::string departure_from(const Replay& record, const Replay& game, Seat seat) {
  const auto& [recorded, played] = std::pair(record.seat(seat).setup, game.seat(seat).setup);
  if (recorded && played && recorded != played) return "its set-up";
  for (int ply = 0; ply < std::min(record.plies(), game.plies()); ++ply) {
    if (record.moves[ply].move != game.moves[ply].move) return "ply " + std::to_string(ply + 1);
  }
  return {};
}

}  // namespace

cli::RerunResult rerun(const Replay& record, const cli::RerunRequest& request) {
  if (request.seat > 2) throw std::invalid_argument("--seat: Luzhanqi has seats 1 and 2");
  const Seat seat = kSeats[request.seat - 1];
  Entrant player = record.seat(seat).entrant;
  player.spec = request.player;
  if (player.time_per_move.count() == 0) player.time_per_move = Entrant().time_per_move;

  isolation::Isolation isolation(to_isolate({&player, 1}), request.isolation);
  const Hosting hosting(isolation, {&player, 1});
  Matchup matchup{.entrants = {},
                  .options = record.options,
                  .seed = record.seed,
                  .threads = threads_for_each_player(1),
                  .hosting = &hosting,
                  .opening = opening_of(record, record.given_plies)};
  matchup.entrants[index_of(seat)] = player;
  matchup.entrants[index_of(opponent_of(seat))] = {record.seat(opponent_of(seat)).entrant.name,
                                                   "recorded"};
  for (const Seat each : kSeats) {
    if (!record.seat(each).is_setup_given) matchup.opening.setups[index_of(each)].reset();
  }
  matchup.stand_in = [&](Seat other) {
    return other == seat ? nullptr : std::make_unique<RecordedSeat>(record, other);
  };
  // A player that has kept to the record and passed its end has shown all that there is to see.
  const Replay game = play_game(matchup, [&](const Game& /*game*/, const Replay& so_far) {
    return (record.began() && so_far.plies() <= record.plies()) ||
           !departure_from(record, so_far, seat).empty();
  });

  cli::RerunResult result{host::interrupt_flag(), departure_from(record, game, seat), {}};
  if (is_forfeit(game.result.reason)) result.failure = explain_faults(game).substr(1);
  return result;
}

}  // namespace luzhanqi
