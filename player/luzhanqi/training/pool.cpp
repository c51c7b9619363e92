#include "player/luzhanqi/training/pool.h"

#include "player/luzhanqi/sparring/sparring.h"
#include "player/luzhanqi/training/stranger.h"
#include "player/luzhanqi/training/understudy.h"

namespace luzhanqi {

Pool::Pool(const std::string& target) {
  if (!target.empty()) target_ = player_factory(target);
}

Pairing Pool::draw(const std::vector<SharedWeights>& past, Stage stage, std::uint64_t seed) const {
  if (target_) return {kTarget, (*target_)({seed})};
  // By Stage and Rival. Most games against scripted players are short, so they are a far smaller
  // share of the moves.
  using Shares = std::array<int, kTarget>;
  constexpr std::array kShares{Shares{46, 6, 10, 36, 2, 13, 3, 1},
                               Shares{16, 60, 6, 30, 2, 11, 2, 1}, Shares{0, 1}};
  // A plan against the latest version alone would often beat nobody else.
  constexpr double kLatestShare = 0.2;
  sim::Random random(seed);
  const auto rival = static_cast<Rival>(random.weighted(kShares[static_cast<int>(stage)]));
  seed = random.next();
  switch (rival) {
    case kPastSelf: {
      const bool is_latest = stage != Stage::SelfPlay && random.chance(kLatestShare);
      const int versions = static_cast<int>(past.size());
      return {rival, make_past_self(past[is_latest ? versions - 1 : random.below(versions)], seed)};
    }
    case kHothead:
      return {rival, make_hothead(past.back(), seed)};
    case kStranger:
      return {rival, make_stranger(seed)};
    case kWaiter:
      return {rival, make_waiter(seed)};
    case kRusher:
      return {rival, make_rusher(seed)};
    case kGreedy:
      return {rival, make_greedy_player(seed)};
    case kRandom:
      return {rival, make_random_player(seed)};
    default:
      return {kItself, nullptr};
  }
}

}  // namespace luzhanqi
