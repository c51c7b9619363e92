// All that a network is shown of one seat: its knowledge, its belief, and what follows from them.
#pragma once

#include <array>

#include "player/luzhanqi/network/conduct.h"
#include "player/luzhanqi/odds.h"
#include "sim/luzhanqi/knowledge.h"

namespace luzhanqi {

// In the seat's own frame. Copying allocates nothing.
class Perception {
 public:
  explicit Perception(const Knowledge& knowledge)
      : knowledge_(knowledge), odds_(even_odds(knowledge.deductions())) {}

  // As for Knowledge.
  std::optional<Ply> hear(const Event& event);
  void apply(const Ply& ply);
  // It has no belief yet.
  [[nodiscard]] Perception imagined_opponent(const Setup& army) const;
  // Takes these odds for the enemy's pieces. From here on they follow the deductions alone.
  void believe(const ArmyOdds& odds) {
    odds_ = odds;
    believed_at_ = knowledge_.plies();
  }

  [[nodiscard]] const Knowledge& knowledge() const { return knowledge_; }
  [[nodiscard]] const Conduct& conduct() const { return conduct_; }
  [[nodiscard]] const ArmyOdds& enemy_odds() const { return odds_; }
  // The plies that had been played at the last believe().
  [[nodiscard]] int believed_at() const { return believed_at_; }
  // For any piece.
  [[nodiscard]] const RankOdds& odds(Piece piece) const {
    return side_of(piece) == kNear ? kCertain[index_of(knowledge_.setup()[piece])]
                                   : odds_[slot_of(piece)];
  }
  // How often an arrangement has occurred in the last 32 plies.
  [[nodiscard]] int recent_count(std::uint64_t arrangement) const {
    int count = 0;
    for (const auto hash : recent_) count += hash == static_cast<std::uint32_t>(arrangement);
    return count;
  }

 private:
  static constexpr auto kCertain = [] {
    std::array<RankOdds, kRankCount> odds{};
    for (int rank = 0; rank < kRankCount; ++rank) odds[rank][rank] = 1;
    return odds;
  }();

  void catch_up(const Ply& ply, const Arrangement& board, const Deductions& deductions);

  Knowledge knowledge_;
  Conduct conduct_;
  ArmyOdds odds_;
  int believed_at_ = 0;
  std::array<std::uint32_t, 32> recent_{};
};

}  // namespace luzhanqi
