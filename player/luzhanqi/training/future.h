// What became of the pieces after a position. A game has one result but many such facts, and a
// network that is made to foretell them learns sooner what matters in a position.
#pragma once

#include <array>

#include "player/luzhanqi/network/layout.h"

namespace luzhanqi {

using Fates = std::array<float, kFates>;

class Future {
 public:
  // One ply, in a seat's own frame.
  struct Step {
    Piece mover;
    Piece target;  // Or kNoPiece.
    Outcome outcome;
  };

  // That of a game's last position, in which nothing more happens.
  Future();

  // Makes it the future of the position before `step`. The armies are by side.
  void go_back(const Step& step, const BySide<Setup>& armies);

  // How soon the piece fell, felled another and moved, on several scales: from 1 for at once to 0
  // for never.
  [[nodiscard]] Fates fates(Piece piece) const;
  // The near side's gain in material, soon and later. A major general is worth 1.
  [[nodiscard]] const std::array<float, kBalances>& balances() const { return balances_; }

 private:
  enum Happening : std::uint8_t { kFalls, kFells, kMoves, kHappenings };

  // In plies, up to 255, which is as good as never.
  std::array<std::array<std::uint8_t, kPieces>, kHappenings> waits_;
  std::array<float, kBalances> balances_{};
};

// The usual score of each fate, which the network's scores are added to.
inline constexpr Fates kUsualFates{-3, -2, -1, -3, -1, -2};

}  // namespace luzhanqi
