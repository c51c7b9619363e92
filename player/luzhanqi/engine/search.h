// Values a seat's moves by looking ahead in armies sampled from its belief.
#pragma once

#include <atomic>
#include <chrono>
#include <optional>
#include <vector>

#include "sim/luzhanqi/knowledge.h"
#include "sim/luzhanqi/repetitions.h"

namespace luzhanqi {

inline constexpr std::uint64_t kMostNodes = 1'000'000'000'000;

// The search stops at whichever comes first.
struct Budget {
  std::uint64_t nodes = kMostNodes;
  std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();
  const std::atomic<bool>* stop = nullptr;
};

struct MoveValue {
  Move move;
  float win_chance;  // The expected score, with a draw as half a win.
};

// Every legal move, best first.
[[nodiscard]] std::vector<MoveValue> search(const Knowledge& knowledge,
                                            const Repetitions& repetitions, const Budget& budget,
                                            std::uint64_t seed);

}  // namespace luzhanqi
