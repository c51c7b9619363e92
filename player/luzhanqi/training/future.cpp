#include "player/luzhanqi/training/future.h"

#include <algorithm>

#include "player/luzhanqi/material.h"
#include "player/luzhanqi/network/softmax.h"

namespace luzhanqi {

Future::Future() {
  for (auto& waits : waits_) waits.fill(UINT8_MAX);
}

void Future::go_back(const Step& step, const BySide<Setup>& armies) {
  constexpr std::array<float, kBalances> kKeptByAPly{0.7F, 0.93F};
  for (auto& waits : waits_) {
    for (std::uint8_t& wait : waits) wait += static_cast<int>(wait < UINT8_MAX);
  }
  for (int i = 0; i < kBalances; ++i) balances_[i] *= kKeptByAPly[i];
  const auto fall = [&](Piece piece, Piece by) {
    waits_[kFalls][piece] = waits_[kFells][by] = 0;
    const float worth = std::min(worth_of(armies[side_of(piece)][slot_of(piece)]) / 10, 2.0F);
    for (float& balance : balances_) balance += side_of(piece) == kFar ? worth : -worth;
  };
  waits_[kMoves][step.mover] = 0;
  if (removes_attacker(step.outcome)) fall(step.mover, step.target);
  if (removes_defender(step.outcome)) fall(step.target, step.mover);
}

Fates Future::fates(Piece piece) const {
  // Each with the wait that leaves a third of it.
  static constexpr std::array<std::pair<Happening, float>, kFates> kScales{
      {{kFalls, 3}, {kFalls, 12}, {kFalls, 60}, {kFells, 4}, {kFells, 30}, {kMoves, 4}}};
  Fates fates{};
  for (int i = 0; i < kFates; ++i) {
    fates[i] = fade(-static_cast<float>(waits_[kScales[i].first][piece]) / kScales[i].second);
  }
  return fates;
}

}  // namespace luzhanqi
