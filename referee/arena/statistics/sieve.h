// Sorts the games of a match or a tournament into evidence, repeats and unplayed games.
#pragma once

#include <optional>
#include <vector>

#include "referee/arena/statistics/evidence.h"
#include "referee/arena/statistics/novelty.h"

namespace arena {

struct GameCounts {
  std::int64_t paired = 0;    // Those whose partner is finished too. The rest are among them.
  std::int64_t unplayed = 0;  // In pairs that say nothing, since both players failed at the start.
  std::int64_t repeats = 0;
  std::int64_t evidence = 0;  // How many games the figures are worth.

  bool operator==(const GameCounts&) const = default;
};

class Sieve {
 public:
  struct Game {
    std::int64_t number = 0;   // From 1. Games 1 and 2 are a pair.
    std::uint64_t digest = 0;  // The same for the same game by the same players in the same seats.
    int pairing = 0;
    int half_points = 0;  // Those of the pairing's first player.
    bool forfeit = false;
    bool began = true;  // Both players made a move.
  };

  explicit Sieve(std::size_t pairings) : pairings_(pairings) {}

  // Games come by rising number, perhaps with gaps.
  void add(const Game& game);

  [[nodiscard]] const Evidence& evidence(std::size_t pairing) const {
    return pairings_[pairing].evidence;
  }
  [[nodiscard]] const GameCounts& counts() const { return counts_; }

 private:
  struct Pairing {
    Evidence evidence;
    Novelty novelty;
    // New games wait for a new game with the seats swapped, so that a seat's advantage cancels.
    std::array<std::vector<std::int8_t>, 2> unmatched;
  };

  void add_pair(const std::array<Game, 2>& games);

  std::vector<Pairing> pairings_;
  DigestSet seen_;
  std::optional<Game> previous_;
  GameCounts counts_;
};

}  // namespace arena
