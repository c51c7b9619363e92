// One cautious improvement of the policy: moves are rolled out in armies sampled from the belief,
// and their results are weighed against its own opinion of them.
#pragma once

#include <atomic>
#include <chrono>
#include <optional>
#include <span>
#include <vector>

#include "player/luzhanqi/engine/memory.h"
#include "player/luzhanqi/network/network.h"

namespace luzhanqi {

inline constexpr std::uint64_t kMostNodes = 1'000'000'000'000;

// A node is one look by the network, and the first gives the policy's own move. A search tries all
// its candidates in each army, so it may pass its nodes by a few hundred; it does not pass its
// deadline. Only a search on one thread and without a deadline is repeatable.
struct SearchSettings {
  const Weights& weights;
  std::uint64_t seed = 0;
  std::uint64_t nodes = kMostNodes;
  std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();
  const std::atomic<bool>* stop = nullptr;
  int threads = 1;
  const Kernels& kernels = fastest_kernels();
};

struct Choice {
  std::optional<Move> move;  // Nothing if none is legal.
  std::uint64_t nodes = 0;
};

// Stops early once the choice is plain.
[[nodiscard]] Choice choose_move(const Memory& memory, const SearchSettings& settings);

struct MoveValue {
  Move move;
  float win_chance;  // The expected score, with a draw as half a win.
};

// The move chosen with half the nodes and the policy's likeliest, searched alike with the other
// half; the best first. If `also` is legal and not among them it comes last, searched alike
// but valued no higher than the best. So the others and their values do not depend on it.
[[nodiscard]] std::vector<MoveValue> value_moves(const Memory& memory, std::optional<Move> also,
                                                 const SearchSettings& settings);

struct Assessment {
  float win_chance = 0;          // With the best move.
  std::vector<MoveValue> moves;  // As value_moves() gives them.
  // The win chance with the move that was played, if it is legal. Where that seems to lose
  // something, a second search decides how much: the best of several noisy values is too high.
  std::optional<float> played{};
};

[[nodiscard]] Assessment judge_move(const Memory& memory, std::optional<Move> played,
                                    const SearchSettings& settings);

// The win chance that each of the legal `moves` loses against `best`, in the same imagined armies.
// The nodes of the `settings` are for each move.
[[nodiscard]] std::vector<float> losses_against(const Memory& memory, Move best,
                                                std::span<const Move> moves,
                                                const SearchSettings& settings);

}  // namespace luzhanqi
