// Shows on standard error how work is getting on, which any number of threads add to and do.
#pragma once

#include <cstdint>
#include <iostream>
#include <mutex>
#include <string>
#include <utility>

#include "referee/arena/progress.h"

namespace view {

class Tally {
 public:
  // `unit` is a plural, such as "games packed".
  explicit Tally(std::string unit) : progress_(std::cerr, std::move(unit)) {}

  void expect(std::int64_t work) {
    const std::lock_guard lock(mutex_);
    state_.total += work;
  }
  void add_done(std::int64_t work) {
    const std::lock_guard lock(mutex_);
    state_.done += work;
    if (state_.done < state_.total) {
      progress_.show(state_);
    } else {
      progress_.finish(state_);
    }
  }

 private:
  std::mutex mutex_;
  arena::Progress progress_;
  arena::Progress::State state_;
};

}  // namespace view
