// What the network made of the positions that rollouts came to. Our own side cannot tell one
// imagined army from another, so it meets the same positions in them again and again.
#pragma once

#include <unordered_map>
#include <vector>

#include "player/luzhanqi/network/network.h"
#include "sim/random.h"

namespace luzhanqi {

struct Opinion {
  struct Option {
    Move move;
    float score;
  };

  Prospects prospects;  // Of the side to move.
  std::vector<Option> options;
};

// Names the plies of a rollout so far, which are all that our side has seen in it.
class Line {
 public:
  void add(const Ply& ply) {
    add(ply.move.from.index() * kSquares + ply.move.to.index());
    add(static_cast<int>(ply.outcome));
    for (const auto flag : ply.flags_shown) add(flag ? flag->index() : kSquares);
  }
  // An opinion that ends a rollout has no options.
  [[nodiscard]] std::uint64_t key(bool ends) const { return hash_ + (ends ? 1 : 0); }

 private:
  void add(int number) { hash_ = sim::Random::derive(hash_, number); }

  std::uint64_t hash_ = 0;
};

using Opinions = std::unordered_map<std::uint64_t, Opinion>;

}  // namespace luzhanqi
