#include <algorithm>

#include "player/luzhanqi/distance.h"
#include "player/luzhanqi/material.h"
#include "player/luzhanqi/sparring/scripted_player.h"
#include "player/luzhanqi/sparring/sparring.h"

namespace luzhanqi {
namespace {

class Rusher final : public ScriptedPlayer {
 public:
  using ScriptedPlayer::ScriptedPlayer;

 private:
  // The top pieces queue on one side's railroad, in a slightly different order each game.
  void place(std::vector<Placement>& placements, sim::Random& random) override {
    std::array queue{Rank::FieldMarshal, Rank::General,   Rank::MajorGeneral,
                     Rank::MajorGeneral, Rank::Brigadier, Rank::Brigadier};
    for (int swaps = random.below(3); swaps > 0; --swaps) {
      const int place = random.below(queue.size() - 1);
      std::swap(queue[place], queue[place + 1]);
    }
    constexpr std::array kLane{Square(0, 5), Square(0, 4), Square(0, 3),
                               Square(0, 2), Square(1, 5), Square(1, 3)};
    const bool on_the_right = random.chance(0.5);
    for (std::size_t i = 0; i < queue.size(); ++i) {
      placements.push_back({on_the_right ? kLane[i].mirrored() : kLane[i], queue[i]});
    }
  }

  void plan() override {
    const Arrangement& board = knowledge().arrangement();
    const Setup& setup = knowledge().setup();
    const int marshal = std::find(setup.begin(), setup.end(), Rank::FieldMarshal) - setup.begin();
    const Square ahead(kHomeSquares[marshal].column() < 2 ? 1 : 3, kRows - 1);
    const Bitboard camped = board.occupied() & kCamps;
    to_flag_ = distances_to(likely_flag(ahead).bit(), board.occupied(kFar), camped);
  }

  [[nodiscard]] float score(Move move) const override {
    const Rank rank = knowledge().own_rank_at(move.from);
    const int left = to_flag_[move.to.index()];
    const int progress = std::min(to_flag_[move.from.index()] - left, 1);
    if (strands(move)) return -50;
    // It stops only for an intruder at its own door.
    const float defence = defends(move) ? 6 * beats(rank, move.to) : 0;
    const float push = progress > 0 ? 3 + 0.15F * worth_of(rank) : 2.0F * progress;
    return push - 0.4F * left + 0.35F * gain(move) + defence;
  }

  // The chance of removing the enemy on a square.
  [[nodiscard]] float beats(Rank rank, Square square) const {
    float chance = 0;
    for (const Rank theirs : kRanks) {
      if (removes_defender(fights()(rank, theirs))) chance += odds_at(square)[index_of(theirs)];
    }
    return chance;
  }

  Distances to_flag_{};
};

}  // namespace

std::unique_ptr<Player> make_rusher(std::uint64_t seed) { return std::make_unique<Rusher>(seed); }

}  // namespace luzhanqi
