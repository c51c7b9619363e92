// Plays a move out in an imagined game. Each side follows the policy on its own knowledge alone, so
// bluffs and probes work here as they do on the board.
#pragma once

#include <optional>

#include "player/luzhanqi/engine/opinions.h"
#include "player/luzhanqi/engine/style.h"

namespace luzhanqi {

struct RolloutResult {
  // For choosing between moves: a mean of what each side expected along the way, which is steadier
  // than the last position's value alone.
  float utility;
  // The expected score at the end, by our own knowledge, with a draw as half a win.
  float win_chance;
};

// How far to play out moves that have been tried this many times. Longer rollouts have less of the
// network's error but more noise, so they pay only once there are many. The length is even, and so
// ends with us to move.
[[nodiscard]] int rollout_plies(int rounds);

// For one thread.
class Rollouts {
 public:
  // `ours` is the memory's perception, with a belief. Each side keeps its belief during a rollout.
  Rollouts(const Memory& memory, const Perception& ours, const Weights& weights,
           const Kernels& kernels)
      : memory_(memory), ours_(ours), network_(weights, kernels), beliefs_(weights, kernels) {}

  // Supposes from now on that this is the enemy's army, and this its style.
  void imagine(const Setup& army, Style style);
  // Moves tried with one seed meet the same luck, as far as they can.
  [[nodiscard]] RolloutResult play(Move move, int plies, std::uint64_t seed);
  // Positions that the networks have looked at.
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  struct World {
    Position position;
    Perception ours;
    Perception theirs;
    Line line{};
  };

  // The ending for us, if the move ends the game.
  [[nodiscard]] std::optional<Ending> advance(World& world, Move move, bool last) const;
  // Of the side to move after this many plies. It lasts until the next call.
  [[nodiscard]] const Opinion& opinion_of(const World& world, int ply, bool last);
  void form(Opinion& opinion, const Perception& perception, Style style, bool last);

  const Memory& memory_;
  const Perception& ours_;
  Network network_;
  BeliefNetwork beliefs_;
  std::optional<World> start_;
  Style enemy_style_;
  Opinions remembered_;
  Opinion fleeting_;
  std::uint64_t nodes_ = 0;
};

}  // namespace luzhanqi
