#include "player/luzhanqi/training/stranger.h"

#include <algorithm>
#include <cmath>

#include "player/luzhanqi/distance.h"
#include "player/luzhanqi/material.h"
#include "player/luzhanqi/sparring/scripted_player.h"
#include "player/luzhanqi/sparring/sparring.h"

namespace luzhanqi {
namespace {

// The weights of a move's qualities, in the units of worth_of().
struct Habits {
  explicit Habits(sim::Random& random) {
    const auto between = [&](float low, float high) {
      return low * std::pow(high / low, static_cast<float>(random.unit()));
    };
    const auto perhaps = [&](float low, float high) {
      return random.chance(0.5) ? between(low, high) : 0;
    };
    push = between(0.5F, 6);
    leadership = random.chance(0.8) ? between(0.03F, 0.4F) : -push * between(0.02F, 0.05F);
    focus = between(0.1F, 1.2F);
    greed = between(0.05F, 1);
    caution = perhaps(0.03F, 0.6F);
    pugnacity = perhaps(0.5F, 6);
    vigilance = perhaps(2, 12);
    camping = perhaps(0.1F, 2);
    detours = random.chance(0.5);
    flag_column = random.chance(0.5) ? 1 : 3;
    // Many send their top pieces straight in, which is what most often beats a stronger player.
    charges = random.chance(0.35);
    if (charges) {
      push = between(2, 6);
      leadership = between(0.08F, 0.4F);
      greed = between(0.05F, 0.5F);
      caution = 0;
      return;
    }
    // Some play for material, and advance only when there is nothing to gain.
    if (random.chance(0.2)) slacken(between(0.02F, 0.3F));
    // Some pay no heed to ranks, so their moves tell nothing.
    if (random.chance(0.12)) leadership = greed = caution = 0;
    if (random.chance(0.12)) care = between(0.02F, 0.3F);
  }

  void slacken(float share) {
    push *= share;
    leadership *= share;
    focus *= share;
  }

  void stay_at_home() {
    slacken(0);
    pugnacity = -1;
    caution = std::max(caution, greed / 2);
    vigilance = std::max(vigilance, 3.0F);
  }

  float push;        // For a step towards the flag...
  float leadership;  // ...and more for that of a strong piece, or less if it sends scouts.
  float focus;       // For moving whichever piece is nearest to it.
  float greed;
  float caution;
  float pugnacity;  // For any attack.
  float vigilance;  // For an attack on a piece near its own flag.
  float camping;
  float care = 1;  // For all of those together, against chance.
  bool charges;
  bool detours;     // It plans its way round its own pieces, and does not wait for them to move.
  int flag_column;  // Where it looks first.
};

// Ranks the officers, loosely, along some slope of the board: from front to back, from the sides
// inwards, from the flag away, or the reverse. What falls first then tells of the rest.
void rank_along_a_slope(Setup& setup, sim::Random& random) {
  const auto slope = [&] { return 2 * random.unit() - 1; };
  const double forwards = slope() + 0.6;
  const double outwards = slope();
  const double sideways = slope() / 2;
  const double looseness = 4 * random.unit();
  std::vector<std::pair<double, int>> slots;
  std::vector<Rank> officers;
  for (int slot = 0; slot < kArmySize; ++slot) {
    const Square square = kHomeSquares[slot];
    if (setup[slot] <= Rank::Engineer || square.in(kHeadquarters)) continue;
    const int across = square.column() - kColumns / 2;
    slots.emplace_back(forwards * square.row() + outwards * std::abs(across) + sideways * across +
                           looseness * random.unit(),
                       slot);
    officers.push_back(setup[slot]);
  }
  std::ranges::sort(slots);
  std::ranges::sort(officers);
  for (std::size_t i = 0; i < slots.size(); ++i) setup[slots[i].second] = officers[i];
}

// A flag, with landmines that are likelier near it, or in the second row, by as much as it likes.
std::vector<Placement> loose_defences(sim::Random& random) {
  const Square flag(1, 0);
  const double huddle = 1.5 * random.unit();
  const double advance = 4 * random.unit() - 1;
  std::array<double, 2 * kColumns> weights{};
  for (const Square square : Squares(rows(1, 2) & ~flag.bit())) {
    const int away = std::abs(square.column() - flag.column()) + square.row();
    weights[square.index()] = std::exp(advance * square.row() - huddle * away);
  }
  std::vector<Placement> placements{{flag, Rank::Flag}};
  for (int mine = 0; mine < kArmyCounts[index_of(Rank::Landmine)]; ++mine) {
    const int index = random.weighted(weights);
    placements.push_back({Square(index % kColumns, index / kColumns), Rank::Landmine});
    weights[index] = 0;
  }
  const Square decoy = flag.mirrored();
  if (weights[decoy.index()] > 0 && random.chance(0.7)) {
    placements.push_back({decoy, random.chance(0.6) ? Rank::Lieutenant : Rank::Captain});
  }
  return placements;
}

class Stranger final : public ScriptedPlayer {
 public:
  Stranger(sim::Random random, bool waits) : ScriptedPlayer(random.next()), habits_(random) {
    if (waits) habits_.stay_at_home();
  }

 private:
  // Mostly, some of its top pieces start up one side, up both or along the front, in a loose order.
  void place(std::vector<Placement>& placements, sim::Random& random) override {
    if (random.chance(0.6)) placements = loose_defences(random);
    if (random.chance(0.15)) placements.clear();
    if (!habits_.charges && random.chance(0.12)) return;
    if (!habits_.charges && random.chance(0.6)) {
      Setup setup = complete_setup(placements, random);
      rank_along_a_slope(setup, random);
      placements = placements_of(setup);
      return;
    }
    using Posts = std::array<Square, 6>;
    constexpr std::array kFormations{Posts{{{0, 5}, {0, 4}, {0, 3}, {0, 2}, {1, 5}, {1, 3}}},
                                     Posts{{{0, 5}, {0, 4}, {1, 5}, {0, 3}, {2, 5}, {0, 2}}},
                                     Posts{{{0, 5}, {4, 5}, {0, 4}, {4, 4}, {0, 3}, {4, 3}}},
                                     Posts{{{2, 5}, {0, 5}, {4, 5}, {1, 5}, {3, 5}, {2, 4}}}};
    const Posts& posts = kFormations[random.below(kFormations.size())];
    std::array queue{Rank::FieldMarshal, Rank::General,   Rank::MajorGeneral, Rank::MajorGeneral,
                     Rank::Brigadier,    Rank::Brigadier, Rank::Bomb,         Rank::Colonel,
                     Rank::Engineer,     Rank::Bomb};
    for (int swaps = random.below(5); swaps > 0; --swaps) {
      const int place = random.below(posts.size());
      std::swap(queue[place], queue[random.below(queue.size())]);
    }
    const bool on_the_right = random.chance(0.5);
    const int count = random.between(habits_.charges ? 4 : 2, posts.size());
    for (int i = 0; i < count; ++i) {
      if (queue[i] == Rank::Bomb && posts[i].row() == 5) continue;
      placements.push_back({on_the_right ? posts[i].mirrored() : posts[i], queue[i]});
    }
  }

  void plan() override {
    const Arrangement& board = knowledge().arrangement();
    const Bitboard camped = board.occupied() & kCamps;
    to_flag_ = distances_to(likely_flag(Square(habits_.flag_column, kRows - 1)).bit(),
                            habits_.detours ? board.occupied() : board.occupied(kFar), camped);
  }

  [[nodiscard]] float score(Move move) const override {
    const Rank rank = knowledge().own_rank_at(move.from);
    const int left = to_flag_[move.to.index()];
    const int progress = std::clamp(to_flag_[move.from.index()] - left, -1, 1);
    const bool attacks = move.to.in(knowledge().arrangement().occupied());
    if (strands(move)) return -50;
    return habits_.care *
           (progress * (habits_.push + habits_.leadership * worth_of(rank)) - habits_.focus * left +
            habits_.greed * gain(move) + habits_.caution * safety(move) +
            habits_.pugnacity * attacks + habits_.vigilance * defends(move) +
            habits_.camping * move.to.in(kCamps));
  }

  Habits habits_;
  Distances to_flag_{};
};

}  // namespace

std::unique_ptr<Player> make_stranger(std::uint64_t seed) {
  return std::make_unique<Stranger>(sim::Random(seed), false);
}

Setup strange_setup(sim::Random& random) {
  constexpr std::array kMakers{make_random_player, make_stranger, make_rusher};
  const auto maker = kMakers[random.below(kMakers.size())];
  return maker(random.next())->set_up({Seat::First});
}

std::unique_ptr<Player> make_waiter(std::uint64_t seed) {
  return std::make_unique<Stranger>(sim::Random(seed), true);
}

}  // namespace luzhanqi
