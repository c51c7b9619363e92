// Which two entries of a book, such as set-ups, the seats have in each pair of games.
#pragma once

#include <array>
#include <numeric>
#include <vector>

#include "sim/random.h"

namespace arena {

// Of N entries, each has each seat once in every N pairs, and each meets each before any two meet
// again. The seats' orders are shuffled apart, so one's own entry says nothing of the other's.
class BookOrder {
 public:
  BookOrder(std::size_t entries, std::uint64_t seed) {
    sim::Random random(seed);
    for (std::vector<std::size_t>& order : by_seat_) {
      order.resize(entries);
      std::iota(order.begin(), order.end(), 0);
      random.shuffle(order);
    }
  }

  // Pairs count from 0.
  [[nodiscard]] std::array<std::size_t, 2> of_pair(std::size_t pair) const {
    const std::size_t entries = by_seat_[0].size();
    return {by_seat_[0][pair % entries], by_seat_[1][(pair + pair / entries) % entries]};
  }

 private:
  std::array<std::vector<std::size_t>, 2> by_seat_;
};

}  // namespace arena
