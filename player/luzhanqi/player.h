// Something that plays one game of Luzhanqi. It is told only what its seat may know.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>

#include "sim/luzhanqi/messages.h"

namespace luzhanqi {

struct PlayerContext {
  std::uint64_t seed = 0;
  int threads = 1;                          // How many it may keep busy while it chooses a move.
  const std::atomic<bool>* stop = nullptr;  // Once this is true, it cuts its thinking short.
};

// Squares are in the player's own frame.
class Player {
 public:
  virtual ~Player() = default;

  // The first call, made once. The player keeps to these rules for the whole game.
  [[nodiscard]] virtual Setup set_up(const Start& start) = 0;
  // Every event for this seat, its own moves' results too.
  virtual void hear(const Event& event) = 0;
  // A legal move, within `limit` from now. Nothing, which resigns, only if there is none.
  [[nodiscard]] virtual std::optional<Move> choose(std::chrono::nanoseconds limit) = 0;
};

}  // namespace luzhanqi
