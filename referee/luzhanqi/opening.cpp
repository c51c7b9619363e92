#include "referee/luzhanqi/opening.h"

#include <fmt/core.h>

#include <stdexcept>

namespace luzhanqi {

SeatOpening Opening::of(Seat seat) const {
  SeatOpening own{setups[index_of(seat)]};
  for (std::size_t i = index_of(seat); i < moves.size(); i += 2) {
    own.moves.push_back(seen_by(seat, moves[i]));
  }
  return own;
}

Opening opening_of(const Replay& replay, int plies) {
  Opening opening{{replay.seats[0].setup, replay.seats[1].setup}};
  for (int i = 0; i < plies; ++i) opening.moves.push_back(replay.moves.at(i).move);
  return opening;
}

Opening opening_before(const Replay& replay, int ply) {
  if (!replay.began()) throw std::invalid_argument("this game has no plies: it lacks a set-up");
  const bool broke_off = !replay.faults.empty() || replay.result.reason == Reason::Interrupted;
  const int last = replay.plies() + (broke_off ? 1 : 0);
  if (ply == 0 ? !broke_off : ply > last) {
    throw std::invalid_argument(
        fmt::format("--ply: choose one of this game's plies, 1 to {}", last));
  }
  return opening_of(replay, (ply == 0 ? last : ply) - 1);
}

void require_playable(const Opening& opening, const Rules& rules) {
  if (opening.moves.empty()) return;
  if (opening.plies() > kMostGivenPlies) {
    throw std::invalid_argument(fmt::format("players can be given at most {} plies, not {}",
                                            kMostGivenPlies, opening.plies()));
  }
  if (!opening.setups[0] || !opening.setups[1]) {
    throw std::invalid_argument("players can be given moves only with both set-ups");
  }
  Game game({*opening.setups[0], *opening.setups[1]}, rules);
  for (const Move move : opening.moves) {
    const auto fault = game.position().fault_of(move);
    if (game.result() || fault) {
      throw std::invalid_argument(
          fmt::format("ply {} of the given opening, {}, cannot be played under these rules: {}",
                      game.plies() + 1, to_string(seen_by(game.to_move(), move)),
                      game.result() ? "the game is over by then" : explanation_of(*fault)));
    }
    game.play(move);
  }
}

}  // namespace luzhanqi
