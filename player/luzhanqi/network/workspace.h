// Scratch rows for one pass through a network. Nothing is overwritten during a pass, so training
// can go back over it.
#pragma once

#include <algorithm>
#include <memory>

#include "player/luzhanqi/network/kernels.h"

namespace luzhanqi {

class Workspace {
 public:
  // Enough for 50 pieces and any number of moves that they can have.
  static constexpr std::size_t kCapacity = 1400;

  void clear() { used_ = 0; }
  [[nodiscard]] std::span<const Row> used() const { return {rows_.get(), used_}; }

  // With any contents.
  [[nodiscard]] std::span<Row> take(std::size_t count) {
    used_ += count;
    return {rows_.get() + used_ - count, count};
  }
  [[nodiscard]] std::span<Row> take_zeros(std::size_t count) {
    const auto rows = take(count);
    std::fill(rows.begin(), rows.end(), Row{});
    return rows;
  }
  [[nodiscard]] std::span<float> take_numbers(std::size_t count) {
    return {take(count / kWidth + 1).data()->data(), count};
  }

 private:
  std::unique_ptr<Row[]> rows_ = std::make_unique_for_overwrite<Row[]>(kCapacity);
  std::size_t used_ = 0;
};

}  // namespace luzhanqi
