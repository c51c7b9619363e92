// What a move costs either seat, and in which way.
#include <algorithm>
#include <cmath>

#include "player/luzhanqi/distance.h"
#include "player/luzhanqi/material.h"
#include "referee/luzhanqi/study/moment.h"

namespace luzhanqi {
namespace {

constexpr study::Measure kDefeats{"defeats", "Defeats"};
constexpr study::Measure kWinChance{"win_chance", "Points of win chance lost by mistakes", true};
constexpr study::Measure kMaterial{"material", "Material lost in fights"};

std::string phase_of(const Position& position) {
  const int pieces = count_of(position.arrangement().occupied());
  return pieces > 40 ? "opening" : pieces > 20 ? "middlegame" : "endgame";
}

Bitboard possible_attackers(const Knowledge& knowledge) {
  const Arrangement& board = knowledge.arrangement();
  Bitboard attackers = 0;
  for (const Square square : Squares(board.occupied(kFar) & ~kHeadquarters)) {
    if ((knowledge.possible_ranks(board.piece_at(square)) & kMobileRanks) != 0)
      attackers |= square.bit();
  }
  return attackers;
}

// The seat's pieces that could be attacked after a move that is no attack.
Bitboard exposed_after(const Knowledge& knowledge, Move move) {
  Arrangement board = knowledge.arrangement();
  board.apply(move, Outcome::Move);
  return straight_reach_from_any(possible_attackers(knowledge), board.occupied()) &
         board.occupied(kNear) & ~kCamps;
}

bool defends_flag(const Knowledge& knowledge, Move move) {
  constexpr int kClose = 2;
  const Distances distances =
      distances_to(flag_square(knowledge.setup()).bit(), knowledge.arrangement().occupied(), 0);
  bool is_threatened = false;
  for (const Square square : Squares(possible_attackers(knowledge)))
    is_threatened |= distances[square.index()] <= kClose;
  return is_threatened && distances[move.to.index()] <= kClose;
}

// Empty for a move that is no attack.
RankSet possible_targets(const Knowledge& knowledge, Move move) {
  const Arrangement& board = knowledge.arrangement();
  return move.to.in(board.occupied(kFar)) ? knowledge.possible_ranks(board.piece_at(move.to)) : 0;
}

bool is_hopeless(const Knowledge& knowledge, Move move) {
  const RankSet targets = possible_targets(knowledge, move);
  return targets != 0 && std::ranges::none_of(kRanks, [&](Rank rank) {
           return contains(targets, rank) && removes_defender(knowledge.rules().fights(
                                                 knowledge.own_rank_at(move.from), rank));
         });
}

const char* fight_kind(Rank own, Rank other, bool attacked) {
  if (own == Rank::Bomb) return "bomb spent on less";
  if (other == Rank::Bomb) return "met a bomb";
  if (other == Rank::Landmine) return "attacked a landmine";
  if (own == Rank::Landmine) return "landmine cleared";
  return attacked ? "attacked a stronger piece" : "caught by a stronger piece";
}

// Whoever comes off worse loses the difference. The flag counts among the defeats.
std::optional<study::Loss> material_lost(const Moment& moment) {
  const Position& position = moment.follower.position();
  const MoveRecord& record = moment.record();
  if (record.outcome == Outcome::Move) return std::nullopt;
  const Rank attacker = position.rank_at(record.move.from);
  const Rank defender = position.rank_at(record.move.to);
  const float gain = attack_gain(position.fights(), attacker, defender);
  if (gain == 0 || defender == Rank::Flag) return std::nullopt;
  const bool attacked = gain < 0;
  const Rank own = attacked ? attacker : defender;
  return study::Loss{number_of(attacked ? moment.mover() : opponent_of(moment.mover())),
                     &kMaterial,
                     std::abs(gain),
                     phase_of(position),
                     std::string(name_of(own)),
                     is_hopeless(moment.knowledge(), moment.own(record.move))
                         ? "attack that could not win"
                         : fight_kind(own, attacked ? defender : attacker, attacked)};
}

}  // namespace

std::vector<const study::Measure*> loss_measures() { return {&kDefeats, &kWinChance, &kMaterial}; }

std::vector<study::Loss> losses_at(const Moment& moment, std::uint64_t nodes) {
  std::vector<study::Loss> losses;
  if (auto material = material_lost(moment)) losses.push_back(std::move(*material));
  if (nodes == 0) return losses;
  // A loss too small for a mark is mostly the noise of the search.
  if (const Advice advice = moment.advice(nodes); advice.judgement()) {
    const Move played = moment.own(moment.record().move);
    losses.push_back(
        {number_of(moment.mover()), &kWinChance, 100.0 * advice.loss(),
         phase_of(moment.follower.position()),
         std::string(name_of(moment.knowledge().own_rank_at(played.from))),
         mistake_kind(moment.knowledge(), played, moment.own(advice.best.front().move))});
  }
  return losses;
}

study::Loss defeat_of(Seat loser, Reason reason, const Position* position) {
  return {number_of(loser),
          &kDefeats,
          1,
          position != nullptr ? phase_of(*position) : "set-up",
          "",
          std::string(name_of(reason))};
}

std::string mistake_kind(const Knowledge& knowledge, Move played, Move best) {
  const RankSet attacked = possible_targets(knowledge, played);
  const RankSet missed = possible_targets(knowledge, best);
  if (contains(missed, Rank::Flag) && !contains(attacked, Rank::Flag)) return "missed the flag";
  if (is_hopeless(knowledge, played)) return "attack that could not win";
  if (defends_flag(knowledge, best) && !defends_flag(knowledge, played))
    return "left the flag open";
  if (attacked != 0) return "bad attack";
  if (missed != 0) return "missed attack";
  const Bitboard exposed = exposed_after(knowledge, played);
  if (played.to.in(exposed)) return "walked into danger";
  if ((exposed & ~exposed_after(knowledge, best)) != 0) return "left a piece in danger";
  if (best.to.in(kCamps) && !best.from.in(kCamps) && !played.to.in(kCamps)) return "missed a camp";
  return "weak quiet move";
}

}  // namespace luzhanqi
