#include "player/luzhanqi/sparring/scripted_player.h"

#include <algorithm>
#include <limits>

#include "player/luzhanqi/material.h"
#include "player/luzhanqi/quiet_limit.h"

namespace luzhanqi {

Setup ScriptedPlayer::set_up(const Start& start) {
  if (start.setup) return knowledge_.emplace(start.seat, *start.setup, start.rules).setup();
  // One landmine in front of the flag and two more close by, on either side of the board.
  std::vector<Placement> placements{{Square(1, 0), Rank::Flag}, {Square(1, 1), Rank::Landmine}};
  std::array guards{Square(0, 0), Square(2, 0), Square(0, 1), Square(2, 1)};
  random_.shuffle(guards);
  placements.push_back({guards[0], Rank::Landmine});
  placements.push_back({guards[1], Rank::Landmine});
  // Whatever stands in the other headquarters never moves.
  placements.push_back({Square(3, 0), Rank::Lieutenant});
  place(placements, random_);
  const Setup setup = complete_setup(placements, random_);
  return knowledge_.emplace(start.seat, random_.chance(0.5) ? mirrored(setup) : setup, start.rules)
      .setup();
}

void ScriptedPlayer::hear(const Event& event) {
  if (const auto ply = knowledge_->hear(event)) {
    repetitions_.record(knowledge_->arrangement().hash(), ply->outcome);
  }
}

std::optional<Move> ScriptedPlayer::choose(std::chrono::nanoseconds /*limit*/) {
  odds_ = even_odds(knowledge_->deductions());
  const Arrangement& board = knowledge_->arrangement();
  to_home_ = distances_to(flag_square(knowledge_->setup()).bit(), board.occupied(kNear),
                          board.occupied() & kCamps);
  plan();
  std::optional<Move> best;
  double best_score = std::numeric_limits<double>::lowest();
  for (const Move move : knowledge_->legal_moves()) {
    const int seen = repetitions_.count(board.hash_after(move));
    const double risk = risks_quiet_limit(*knowledge_, move) ? worth_of(Rank::Flag) : 0;
    const double value = score(move) - seen - risk + 0.3 * random_.unit();
    if (value > best_score) {
      best_score = value;
      best = move;
    }
  }
  return best;
}

const RankOdds& ScriptedPlayer::odds_at(Square square) const {
  return odds_[slot_of(knowledge_->arrangement().piece_at(square))];
}

float ScriptedPlayer::gain(Move move) const {
  if (!move.to.in(knowledge_->arrangement().occupied(kFar))) return 0;
  const Rank ours = knowledge_->own_rank_at(move.from);
  float total = 0;
  for (const Rank theirs : kRanks) {
    // A winner in a headquarters is out of the game.
    const bool stuck = move.to.in(kHeadquarters) && fights()(ours, theirs) == Outcome::Win;
    total += odds_at(move.to)[index_of(theirs)] *
             (attack_gain(fights(), ours, theirs) - (stuck ? worth_of(ours) : 0));
  }
  return total;
}

float ScriptedPlayer::safety(Move move) const {
  const Rank rank = knowledge_->own_rank_at(move.from);
  const Bitboard occupied = knowledge_->arrangement().occupied();
  return danger(rank, move.from, occupied) - danger(rank, move.to, occupied & ~move.from.bit());
}

bool ScriptedPlayer::strands(Move move) const {
  return move.to.in(kHeadquarters & ~knowledge_->arrangement().occupied());
}

bool ScriptedPlayer::defends(Move move) const {
  return move.to.in(knowledge_->arrangement().occupied(kFar)) && to_home_[move.to.index()] <= 2;
}

float ScriptedPlayer::danger(Rank rank, Square square, Bitboard occupied) const {
  if (square.in(kCamps)) return 0;
  const Bitboard enemy = knowledge_->arrangement().occupied(kFar) & ~kHeadquarters;
  float worst = 0;
  for (const Square attacker : Squares(straight_reach(square, occupied) & enemy)) {
    float total = 0;
    for (const Rank theirs : kRanks) {
      if (is_mobile(theirs))
        total += odds_at(attacker)[index_of(theirs)] * attack_gain(fights(), theirs, rank);
    }
    worst = std::max(worst, total);
  }
  return worst;
}

Square ScriptedPlayer::likely_flag(Square preferred) const {
  const auto chance = [&](Square square) {
    return square.in(knowledge_->arrangement().occupied(kFar))
               ? odds_at(square)[index_of(Rank::Flag)]
               : 0;
  };
  const Square other = preferred.mirrored();
  return chance(other) > chance(preferred) + 0.1F ? other : preferred;
}

}  // namespace luzhanqi
