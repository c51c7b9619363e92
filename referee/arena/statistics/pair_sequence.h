// A match's pairs in the order of the schedule, whatever order they end in.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "referee/arena/statistics/sprt.h"

namespace arena {

// SPRT looks at each prefix of the schedule in turn. So its verdict is the same for any number of
// jobs or shards, and games that end quickly have no more say than those that end slowly.
class PairSequence {
 public:
  static constexpr std::size_t kMostTracePoints = 256;

  explicit PairSequence(std::optional<Sprt> sprt) : sprt_(sprt) {}

  // Pairs are numbered from 0, and each comes once.
  void add(std::int64_t pair, int half_points);

  [[nodiscard]] SprtVerdict verdict() const { return verdict_; }
  // The pairs up to the first missing one, or up to the one that decided the test.
  [[nodiscard]] const Pentanomial& prefix() const { return prefix_; }
  // Evenly spaced earlier states of prefix(), and then the present one.
  [[nodiscard]] std::vector<Pentanomial> trace() const;

 private:
  static constexpr std::int8_t kMissing = -1;

  void extend_prefix(int half_points);

  std::optional<Sprt> sprt_;
  SprtVerdict verdict_ = SprtVerdict::Undecided;
  Pentanomial prefix_;
  std::deque<std::int8_t> waiting_;  // The half points of the pairs after the prefix.
  std::vector<Pentanomial> trace_;
  std::int64_t trace_step_ = 1;
};

}  // namespace arena
