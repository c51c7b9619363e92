#include "player/luzhanqi/training/pool.h"

#include "player/luzhanqi/sparring/sparring.h"
#include "player/luzhanqi/training/stranger.h"
#include "player/luzhanqi/training/understudy.h"

namespace luzhanqi {

Pool::Pool(const std::string& target) {
  if (!target.empty()) target_ = player_factory(target);
}

Pairing Pool::draw(const std::vector<SharedWeights>& past, std::uint64_t seed) const {
  if (target_) return {kTarget, (*target_)({seed})};
  // Most games against scripted players are short, so they are a far smaller share of the moves.
  constexpr std::array kShares{46, 6, 10, 36, 2, 13, 3, 1};
  // A little less at random than the learner.
  constexpr Style kPastStyle{2, 0};
  sim::Random random(seed);
  const auto rival = static_cast<Rival>(random.weighted(kShares));
  seed = random.next();
  switch (rival) {
    case kPastSelf:
      return {rival,
              make_understudy(past[random.below(static_cast<int>(past.size()))], kPastStyle, seed)};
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
