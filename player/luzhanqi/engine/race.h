// The standings of some candidate moves that are tried again and again in the same imagined games.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "player/luzhanqi/engine/rollout.h"

namespace luzhanqi {

inline constexpr int kMostCandidates = 80;

struct Candidate {
  Move move;
  float prior;  // The policy's score, which is a log of odds.
};

// What came of each candidate that ran in one imagined game.
using Round = std::array<std::optional<RolloutResult>, kMostCandidates>;

class Race {
 public:
  // The likelier it is that the opponent rushes, the more it takes to overrule the policy.
  explicit Race(std::vector<Candidate> candidates, float rush_chance = 0);

  [[nodiscard]] Move move(int candidate) const { return candidates_[candidate].move; }
  // The candidates still in the race, the leader first.
  [[nodiscard]] const std::vector<int>& running() const { return running_; }
  [[nodiscard]] int rounds() const { return rounds_; }
  // Of a running candidate: the mean score, with a draw as half a win.
  [[nodiscard]] float win_chance(int candidate) const;

  // Candidates without a result in the round are out. One at least must have one.
  void add(const Round& round);
  // Drops the candidates that more rounds would hardly bring level with the leader, and the last
  // ones as the share of the budget that is `spent` grows.
  void drop_stragglers(double spent);

 private:
  [[nodiscard]] double merit(int candidate) const;

  std::vector<Candidate> candidates_;
  double last_caution_;
  std::vector<int> running_;
  std::size_t field_ = 0;  // How many ran in the first round.
  int rounds_ = 0;
  // Sums over the rounds.
  std::array<double, kMostCandidates> points_{};
  std::array<double, kMostCandidates> utilities_{};
  std::array<std::array<double, kMostCandidates>, kMostCandidates> products_{};
};

}  // namespace luzhanqi
