#include "referee/luzhanqi/workloads.h"

#include "player/luzhanqi/engine/engine.h"

namespace luzhanqi {

int random_playout(std::uint64_t seed) {
  return random_playout(seed, [](const Position& position) { return position.legal_moves(); });
}

std::vector<Memory> bench_positions() {
  constexpr std::size_t kPositions = 48;
  std::vector<Memory> positions;
  for (std::uint64_t seed = 0; positions.size() < kPositions; seed += 2) {
    const std::array players{make_engine({{seed}, 1}), make_engine({{seed + 1}, 1})};
    Game game({players[0]->set_up({Seat::First}), players[1]->set_up({Seat::Second})});
    Memory memory(Seat::First, game.position().setup(Seat::First));
    while (!game.result() && positions.size() < kPositions) {
      if (game.plies() % 16 == 0) positions.push_back(memory);
      const Seat mover = game.to_move();
      const Ply ply = game.play(seen_by(mover, *players[index_of(mover)]->choose({})));
      for (const Seat seat : kSeats) {
        for (const Event& event : game.events_for(seat, ply)) {
          players[index_of(seat)]->hear(event);
          if (seat == Seat::First) memory.hear(event);
        }
      }
    }
  }
  return positions;
}

}  // namespace luzhanqi
