// For a loop that only the code under test can end: if that is broken, the test fails and does not
// hang. Use it as `for (test::LoopBound bound(1000); !game.is_over(); bound.count())`.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace test {

class LoopBound {
 public:
  explicit LoopBound(std::size_t most) : most_(most) {}

  void count() {
    if (++rounds_ <= most_) return;
    throw std::logic_error("a loop of the test went round over " + std::to_string(most_) +
                           " times");
  }

 private:
  std::size_t most_;
  std::size_t rounds_ = 0;
};

}  // namespace test
