// Scratch space for one pass through a network. No row is used twice during a pass, so training can
// go back over it.
#pragma once

#include <cassert>
#include <memory>

#include "player/luzhanqi/network/kernels.h"

namespace luzhanqi {

template <class T, std::size_t kMost>
class Scratch {
 public:
  static constexpr std::size_t kCapacity = kMost;

  void clear() { used_ = 0; }
  [[nodiscard]] std::span<const T> used() const { return {items_.get(), used_}; }

  // With any contents.
  [[nodiscard]] std::span<T> take(std::size_t count) {
    used_ += count;
    assert(used_ <= kMost);
    return {items_.get() + used_ - count, count};
  }

 private:
  std::unique_ptr<T[]> items_ = std::make_unique_for_overwrite<T[]>(kMost);
  std::size_t used_ = 0;
};

// Enough for 50 pieces and any number of moves that they can have.
struct Workspace {
  Scratch<Row, 1300> rows;
  Scratch<float, 720> scores;

  void clear() {
    rows.clear();
    scores.clear();
  }
};

}  // namespace luzhanqi
