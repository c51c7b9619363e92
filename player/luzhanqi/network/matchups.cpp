#include "player/luzhanqi/network/matchups.h"

#include <algorithm>
#include <cstring>
#include <optional>

#include "player/luzhanqi/material.h"
#include "player/luzhanqi/network/features.h"

namespace luzhanqi {
namespace {

// Against one enemy: by our rank and Expectation, and then the levels that its Regards round.
constexpr int kFirstRegard = kRankCount * 8;
using Prognosis = std::array<std::int16_t, kFirstRegard + sizeof(Regards)>;
using PrognosisTable = std::array<Prognosis, kRankCount>;  // By the enemy's rank.

// Odds are rounded to this many bits, so that their products with levels fit in 16.
constexpr int kOddsBits = 7;

// By the rank regarded.
constexpr auto kOwnRegards = [] {
  std::array<Regards, kRankCount> regards{};
  for (const Rank other : kRanks) {
    for (const Rank rank : kRanks) {
      regards[index_of(other)][index_of(rank)] =
          other == Rank::Bomb ? 3 : (is_mobile(other) ? static_cast<int>(other > rank) : 2);
    }
  }
  return regards;
}();

// From 0 to just under the full level. A bomb does well to meet a strong piece.
std::int16_t regard_level(const Fights& fights, Rank ours, Rank theirs) {
  const Outcome outcome = fights(ours, theirs);
  const float merit = ours == Rank::Bomb        ? worth_of(theirs) / 12
                      : outcome == Outcome::Tie ? 0.35F
                                                : static_cast<float>(outcome != Outcome::Loss);
  return level_of(std::min(merit, 0.92F));
}

void put_matchup(const Fights& fights, Rank ours, Rank theirs, std::int16_t* levels) {
  // Rounded odds may add up to a little over 1, and must not carry a level past the last code.
  const auto scaled = [](float gain) { return level_of(std::min(gain / 10, 1.875F)); };
  const Outcome attack = theirs == Rank::Flag ? Outcome::Flag : fights(ours, theirs);
  levels[kWins] = level_of(attack == Outcome::Win);
  levels[kTies] = level_of(attack == Outcome::Tie);
  levels[kLoses] = level_of(attack == Outcome::Loss);
  levels[kTakesFlag] = level_of(attack == Outcome::Flag);
  levels[kGain] = scaled(attack_gain(fights, ours, theirs));
  const bool moves = is_mobile(theirs);
  levels[kWeFall] = level_of(moves && removes_defender(fights(theirs, ours)));
  levels[kLosesFlag] = level_of(moves && ours == Rank::Flag);
  levels[kItsGain] = moves ? scaled(attack_gain(fights, theirs, ours)) : 0;
}

// A thread surveys thousands of positions under the same rules, so it keeps its latest table.
[[gnu::noinline]] const PrognosisTable& certain_prognoses(const Fights& fights) {
  thread_local std::optional<Fights> tabled;
  alignas(64) thread_local PrognosisTable table;
  if (tabled && std::memcmp(&*tabled, &fights, sizeof fights) == 0) return table;
  tabled = fights;
  for (const Rank ours : kRanks) {
    for (const Rank theirs : kRanks) {
      Prognosis& levels = table[index_of(theirs)];
      put_matchup(fights, ours, theirs, &levels[index_of(ours) * 8]);
      levels[kFirstRegard + index_of(ours)] = regard_level(fights, ours, theirs);
    }
  }
  return table;
}

Prognosis mean_of(const PrognosisTable& certain, const RankOdds& odds) {
  using Sixteen = std::int16_t __attribute__((vector_size(32)));
  std::array<int, kRankCount> shares;
  for (int rank = 0; rank < kRankCount; ++rank) {
    shares[rank] = (static_cast<int>(odds[rank] * (2 << kOddsBits)) + 1) >> 1;
  }
  Sixteen sums[sizeof(Prognosis) / sizeof(Sixteen)] = {};
  for (int rank = 0; rank < kRankCount; ++rank) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < std::size(sums); ++i) {
      Sixteen levels;
      std::memcpy(&levels, &certain[rank][16 * i], sizeof levels);
      sums[i] += levels * static_cast<std::int16_t>(shares[rank]);
    }
  }
  Prognosis means;
#pragma GCC unroll 8
  for (std::size_t i = 0; i < std::size(sums); ++i) {
    const Sixteen rounded = (sums[i] + (1 << (kOddsBits - 1))) >> kOddsBits;
    std::memcpy(&means[16 * i], &rounded, sizeof rounded);
  }
  return means;
}

}  // namespace

Matchups::Matchups(const Formation& formation) : formation_(formation) {
  weigh_enemies();
  find_perils();
  place_ours();
}

void Matchups::weigh_enemies() {
  const PrognosisTable& certain = certain_prognoses(formation_.knowledge.rules().fights);
  const Arrangement& board = formation_.board;
  auto* matchups = expectations_.begin();
  for (const Square square : Squares(board.occupied(kFar))) {
    const RankOdds& odds = formation_.perception.enemy_odds()[slot_of(board.piece_at(square))];
    const Prognosis levels = mean_of(certain, odds);
    std::memcpy(matchups, &levels, sizeof *matchups);
    Regards regards;
    for (std::size_t i = 0; i < regards.size(); ++i) {
      regards[i] = levels[kFirstRegard + i] / (kFullLevel / kRegards);
    }
    regards_[formation_.row_at[square.index()]] = regards;
    if (square.in(kCamps | kHeadquarters)) {
      for (Eight& each : *matchups) {
        each = possible(each, !square.in(kCamps), square.in(kCamps));
      }
    }
    ++matchups;
  }
}

void Matchups::find_perils() {
  constexpr int kEngineer = index_of(Rank::Engineer);
  for (const Square square : Squares(formation_.board.occupied(kFar))) {
    const Regards& regards = regards_[formation_.row_at[square.index()]];
    int master = kRankCount;
    for (int rank = kEngineer + 1; rank < kRankCount; ++rank) master -= regards[rank] / 2;
    masters_[enemy_row(square)] = master;
    const Bitboard targets = formation_.reach[square.index()] & ~kCamps;
    perils_[master - 1] |= square.in(formation_.movers[kFar]) ? targets : 0;
  }
  for (int rank = kRankCount - 1; rank >= 0; --rank) perils_[rank] |= perils_[rank + 1];
}

void Matchups::place_ours() {
  ranks_.fill(kRankCount);
  int row = 0;
  for (const Square square : Squares(formation_.board.occupied(kNear))) {
    const int rank = index_of(formation_.knowledge.own_rank_at(square));
    ranks_[row] = rank;
    regards_[row++] = kOwnRegards[rank];
    const Bitboard targets = formation_.reach[square.index()] & ~kCamps;
    covers_[rank] |= square.in(formation_.movers[kNear]) ? targets : 0;
    imperilled_ |= perils_[rank] & square.bit();
  }
  for (int rank = kRankCount - 1; rank >= 0; --rank) covers_[rank] |= covers_[rank + 1];
}

Eight Matchups::pressure(Rank rank, Bitboard within) const {
  Eight best{};
  for (const Square enemy : Squares(within & formation_.board.occupied(kFar))) {
    best = highest(best, between(rank, enemy));
  }
  return best;
}

}  // namespace luzhanqi
