#include <algorithm>

#include "player/luzhanqi/network/feature_parts.h"

namespace luzhanqi {

void describe_move(const Survey& survey, Move move, Bitboard reach, CodeWriter& out) {
  const auto [from, to] = move;
  const Piece piece = survey.board.piece_at(from);
  const Rank rank = survey.knowledge.setup()[piece];
  const Bitboard enemy = survey.board.occupied(kFar);

  // The fight, if any.
  const bool attacks = to.in(enemy);
  const Eight fight = attacks ? survey.matchups.between(rank, to) : Eight{};
  const std::int16_t survives = attacks ? fight[kWins] : kFullLevel;
  out << fight << attacks;

  // What may follow on the destination.
  const bool is_free = !to.in(kHeadquarters);
  const bool is_exposed = !to.in(kCamps);
  const Eight next = possible(survey.matchups.pressure(rank, reach), is_free, is_exposed);
  const auto likely_count = [&](Bitboard squares, bool counts) {
    return level_product<int>(survives, saturating<1>(count_of(squares & -Bitboard{counts})));
  };
  out << level_product(next, Eight{} + survives);
  out << likely_count(reach & survey.movers[kFar], is_exposed);
  out << likely_count(reach & enemy & ~kCamps, is_free);
  const Bitboard guards = reach & ~from.bit();
  const int best_guard = survey.best_guard(guards);
  out << best_guard << ((guards & survey.bombs) != 0)
      << level_product<int>(next[kWeFall], best_guard);
  const Bitboard exits = is_free ? reach & ~(survey.board.occupied() ^ from.bit()) : 0;
  out << saturating<4>(count_of(exits));
  out << saturating<1>(count_of(exits & ~survey.matchups.perils(rank) & ~kHeadquarters));
  out << saturating<1>(count_of(exits & kCamps)) << ((guards & survey.matchups.imperilled()) != 0);
  out << (from.in(kCamps) && (links(from) & survey.movers[kFar] & ~to.bit()) != 0);

  // Where it leads. A step counts for two moves at most.
  constexpr Eight kLeast = Eight{} - 2;
  const Eight steps =
      highest(-highest(survey.distances(to) - survey.distances(from), kLeast), kLeast);
  out << steps * (kFullLevel / 2) << closeness(survey.distances(to)) << !is_exposed;

  // What it repeats and gives away.
  const int repeats = survey.knowledge.quiet_plies() < 3
                          ? 0
                          : survey.perception.recent_count(survey.board.hash_after(move));
  out << (repeats > 0) << std::min(repeats, 7) * kFullLevel / 4;
  out << (!to.in(survey.reach[from.index()]) && !survey.knowledge.has_turned_corner(piece));
  out << !survey.knowledge.has_moved(piece);
}

}  // namespace luzhanqi
