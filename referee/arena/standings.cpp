#include "referee/arena/standings.h"

#include <algorithm>

#include "base/digest.h"
#include "referee/arena/game_result.h"
#include "sim/random.h"

namespace arena {

Standings::Standings(const Plan& plan)
    : contest_(Contest::of(plan)),
      schedule_(contest_),
      players_(contest_.names.size()),
      meetings_(schedule_.pairings().size()),
      sieve_(plan, Sieve(meetings_.size())) {}

void Standings::count(const Entry& entry) {
  const GameResult result = parse_result(*entry.summary);
  const Seating seating = schedule_.seating(entry.game);
  for (int seat = 0; seat < 2; ++seat) {
    PlayerTotals& player = players_[seating.seats[seat]];
    player.by_seat[seat].add(result.half_points_of(seat));
    player.times.add(result.times[seat]);
    player.forfeits += entry.forfeit && result.half_points_of(seat) < 2;
  }
  adjudication_.count(result);
  ++games_;
  plies_ += result.plies;
  const auto reason = reasons_.try_emplace(result.reason).first;
  ++reason->second;
  if (entry.forfeit) forfeits_.push_back({entry.game, result.winner, &reason->first});

  const int half_points = result.half_points_of(seating.swapped ? 1 : 0);
  meetings_[seating.pairing].add(half_points);
  const int cast = (seating.seats[0] * kMostEntrants + seating.seats[1]) * 3 + result.winner;
  sieve_.add(entry.game, {.number = entry.game,
                          .digest = sim::Random::derive(base::digest(result.digest), cast),
                          .pairing = seating.pairing,
                          .half_points = half_points,
                          .forfeit = entry.forfeit,
                          .began = result.plies >= 2});
}

std::vector<Forfeit> Standings::forfeits() const {
  std::vector<Forfeit> sorted = forfeits_;
  std::sort(sorted.begin(), sorted.end(),
            [](const Forfeit& one, const Forfeit& other) { return one.game < other.game; });
  return sorted;
}

}  // namespace arena
