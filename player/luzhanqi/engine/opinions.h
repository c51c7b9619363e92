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

[[nodiscard]] constexpr int number_of(Move move) {
  return move.from.index() * kSquares + move.to.index();
}

// Names the plies of a rollout so far, which are all that our side has seen in it.
class Line {
 public:
  // Longer lines seldom come up twice, so they have no name.
  [[nodiscard]] bool has_name() const { return plies_ <= kLongestNamed; }

  void add(const Ply& ply) {
    ++plies_;
    if (!has_name()) return;
    add(number_of(ply.move));
    add(static_cast<int>(ply.outcome));
    for (const auto flag : ply.flags_shown) add(flag ? flag->index() : kSquares);
  }
  // An opinion that ends a rollout has no options.
  [[nodiscard]] std::uint64_t key(bool ends) const { return hash_ + (ends ? 1 : 0); }

 private:
  static constexpr int kLongestNamed = 6;

  void add(int number) { hash_ = sim::Random::derive(hash_, number); }

  std::uint64_t hash_ = 0;
  int plies_ = 0;
};

using Opinions = std::unordered_map<std::uint64_t, Opinion>;

}  // namespace luzhanqi
