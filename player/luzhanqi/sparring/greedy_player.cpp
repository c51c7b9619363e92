#include "player/luzhanqi/distance.h"
#include "player/luzhanqi/material.h"
#include "player/luzhanqi/sparring/scripted_player.h"
#include "player/luzhanqi/sparring/sparring.h"

namespace luzhanqi {
namespace {

class GreedyPlayer final : public ScriptedPlayer {
 public:
  using ScriptedPlayer::ScriptedPlayer;

 private:
  // The two top pieces start where they can get out.
  void place(std::vector<Placement>& placements, sim::Random& random) override {
    std::array front{Square(0, 5), Square(2, 5), Square(4, 5), Square(0, 4), Square(4, 4)};
    random.shuffle(front);
    placements.push_back({front[0], Rank::FieldMarshal});
    placements.push_back({front[1], Rank::General});
  }

  void plan() override {
    const Arrangement& board = knowledge().arrangement();
    to_flag_ = distances_to(likely_flag(Square(1, kRows - 1)).bit(), board.occupied(),
                            board.occupied() & kCamps);
  }

  [[nodiscard]] float score(Move move) const override {
    const Rank rank = knowledge().own_rank_at(move.from);
    const Bitboard occupied = knowledge().arrangement().occupied();
    if (strands(move)) return -worth_of(rank) - 5;
    // The longer nothing happens, the less it takes to tempt it.
    const float boredom = move.to.in(occupied) ? 0.1F * knowledge().quiet_plies() : 0;
    const int advance = to_flag_[move.from.index()] - to_flag_[move.to.index()];
    return gain(move) + 0.5F * safety(move) + boredom + 0.03F * worth_of(rank) * advance;
  }

  Distances to_flag_{};
};

}  // namespace

std::unique_ptr<Player> make_greedy_player(std::uint64_t seed) {
  return std::make_unique<GreedyPlayer>(seed);
}

}  // namespace luzhanqi
