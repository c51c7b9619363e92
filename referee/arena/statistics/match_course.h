// A match pair by pair, in the order of the schedule: its SPRT, and how its evidence grew.
#pragma once

#include <optional>
#include <vector>

#include "referee/arena/statistics/sieve.h"
#include "referee/arena/statistics/sprt.h"

namespace arena {

// Why a test has stopped with no verdict.
enum class DeadEnd {
  Repeats,       // New games have stopped coming.
  Unplayed,      // Both players keep failing at the start.
  Disagreement,  // The games give one verdict with their repeats, and another without.
};

[[nodiscard]] std::string_view name_of(DeadEnd dead_end);

class MatchCourse {
 public:
  static constexpr std::size_t kMostTracePoints = 256;

  struct Point {
    std::int64_t games = 0;
    Evidence evidence{};

    bool operator==(const Point&) const = default;
  };

  explicit MatchCourse(std::optional<Sprt> sprt) : sprt_(sprt) {}

  // Call it after each game that the sieve is given.
  void follow(const Sieve& sieve);

  [[nodiscard]] SprtVerdict verdict() const { return verdict_; }
  [[nodiscard]] std::optional<DeadEnd> dead_end() const { return dead_end_; }
  [[nodiscard]] bool ended() const { return verdict_ != SprtVerdict::Undecided || dead_end_; }
  // The present state, or the one that ended the test.
  [[nodiscard]] const Point& latest() const { return latest_; }
  // Evenly spaced earlier states, and then the latest.
  [[nodiscard]] std::vector<Point> trace() const;
  // The weaker of the two readings' log-likelihood ratios. There must be a test.
  [[nodiscard]] double llr(const Evidence& evidence) const;

 private:
  void judge(const GameCounts& counts);

  std::optional<Sprt> sprt_;
  SprtVerdict verdict_ = SprtVerdict::Undecided;
  std::optional<DeadEnd> dead_end_;
  Point latest_;
  GameCounts at_last_news_;
  std::vector<Point> trace_;
  std::int64_t trace_step_ = 2;
};

}  // namespace arena
