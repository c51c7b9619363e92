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

  // A test gives up after `patience` games that bring nothing new, or more once some have.
  explicit MatchCourse(std::optional<Sprt> sprt, int patience = 20)
      : sprt_(sprt), patience_(patience) {}

  // Call it after each game that the sieve is given.
  void follow(const Sieve& sieve) { follow(sieve.counts(), sieve.evidence(0)); }
  void follow(const GameCounts& counts, const Evidence& evidence);

  [[nodiscard]] const std::optional<Sprt>& sprt() const { return sprt_; }
  [[nodiscard]] SprtVerdict verdict() const { return verdict_; }
  [[nodiscard]] std::optional<DeadEnd> dead_end() const { return dead_end_; }
  [[nodiscard]] bool ended() const { return verdict_ != SprtVerdict::Undecided || dead_end_; }
  // Nothing if there is no test.
  [[nodiscard]] std::optional<bool> passed() const;
  // A guess at how many games the test will take in all, once so many are `played`.
  [[nodiscard]] std::optional<std::int64_t> expected_games(std::int64_t played) const;
  // The present state, or the one that ended the test.
  [[nodiscard]] const Point& latest() const { return latest_; }
  // Evenly spaced earlier states, and then the latest.
  [[nodiscard]] std::vector<Point> trace() const;
  // The weaker of the two readings' log-likelihood ratios. There must be a test.
  [[nodiscard]] double llr(const Evidence& evidence) const;
  [[nodiscard]] double llr() const { return llr(latest_.evidence); }

 private:
  void judge(const GameCounts& counts);

  std::optional<Sprt> sprt_;
  int patience_;
  SprtVerdict verdict_ = SprtVerdict::Undecided;
  std::optional<DeadEnd> dead_end_;
  Point latest_;
  GameCounts at_last_news_;
  std::vector<Point> trace_;
  std::int64_t trace_step_ = 2;
};

}  // namespace arena
