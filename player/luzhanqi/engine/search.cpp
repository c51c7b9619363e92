#include "player/luzhanqi/engine/search.h"

#include <algorithm>
#include <cmath>

#include "player/luzhanqi/distance.h"
#include "player/luzhanqi/engine/belief.h"
#include "player/luzhanqi/material.h"

namespace luzhanqi {
namespace {

constexpr float kWon = 60;

// Alpha-beta in one sampled army, as if both sides saw everything.
class Lookahead {
 public:
  explicit Lookahead(const Position& root) {
    for (const Seat seat : kSeats) {
      const Seat enemy = opponent_of(seat);
      const Distances distances =
          distances_to(seen_by(enemy, flag_square(root.setup(enemy))), kBoard, 0);
      for (int square = 0; square < kSquares; ++square) {
        closeness_[index_of(seat)][square] = std::max(0, 13 - distances[square]) / 13.0F;
      }
    }
  }

  // For the side that makes the move.
  float after(Position position, Move move, int depth, float alpha, float beta) {
    ++nodes;
    if (position.play(move).outcome == Outcome::Flag) return kWon + depth;
    const Moves replies = position.legal_moves();
    if (replies.empty()) return kWon + depth;
    float best = depth > 0 ? 2 * kWon : -evaluate(position);
    if (depth <= -3) return best;
    const Bitboard occupied = position.arrangement().occupied();
    for (const bool attacks : {true, false}) {
      if (!attacks && depth <= 0) break;
      for (const Move reply : replies) {
        if (best <= alpha) return best;
        if (reply.to.in(occupied) != attacks) continue;
        if (attacks &&
            fight(position.rank_at(reply.from), position.rank_at(reply.to)) == Outcome::Loss)
          continue;
        best = std::min(best, -after(position, reply, depth - 1, -std::min(beta, best), -alpha));
      }
    }
    return std::min(best, kWon);
  }

  std::uint64_t nodes = 0;

 private:
  // For the side to move: material, and how close its pieces are to the enemy flag.
  [[nodiscard]] float evaluate(const Position& position) const {
    std::array<float, 2> worth{};
    for (const Square square : Squares(position.arrangement().occupied() & ~kHeadquarters)) {
      const int side = side_of(position.arrangement().piece_at(square));
      const Rank rank = position.rank_at(square);
      const float near = is_mobile(rank) ? closeness_[side][square.index()] : 0;
      worth[side] += worth_of(rank) * (1 + 0.15F * near) + 1 + 5 * near * near * near;
    }
    const int mover = index_of(position.to_move());
    return 0.5F * (worth[mover] - worth[1 - mover]);
  }

  std::array<std::array<float, kSquares>, 2> closeness_{};
};

}  // namespace

std::vector<MoveValue> search(const Knowledge& knowledge, const Repetitions& repetitions,
                              const Budget& budget, std::uint64_t seed) {
  std::vector<MoveValue> values;
  for (const Move move : knowledge.legal_moves()) values.push_back({move, 0});
  Belief belief(knowledge.deductions(), even_odds(knowledge.deductions()), seed);
  std::uint64_t nodes = 0;
  int samples = 0;
  do {
    const Position position = knowledge.imagined_position(belief.sample());
    Lookahead lookahead(position);
    for (auto& [move, total] : values) {
      total += lookahead.after(position, seen_by(knowledge.seat(), move), 1, -2 * kWon, 2 * kWon);
    }
    nodes += lookahead.nodes + 1;
    ++samples;
  } while (nodes < budget.nodes && std::chrono::steady_clock::now() < budget.deadline &&
           !(budget.stop != nullptr && *budget.stop));

  for (auto& [move, value] : values) {
    const bool attacks = move.to.in(knowledge.arrangement().occupied());
    const float staleness =
        attacks ? -0.02F * knowledge.quiet_plies()
                : 0.3F * repetitions.count(knowledge.arrangement().hash_after(move));
    value = 1 / (1 + std::exp((staleness - value / samples) / 15));
  }
  std::stable_sort(values.begin(), values.end(),
                   [](const auto& a, const auto& b) { return a.win_chance > b.win_chance; });
  return values;
}

}  // namespace luzhanqi
