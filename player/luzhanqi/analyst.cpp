#include "player/luzhanqi/analyst.h"

#include "player/luzhanqi/network/belief_network.h"

namespace luzhanqi {

ArmyOdds Analyst::odds() const {
  thread_local BeliefNetwork beliefs(*shipped_weights());
  return beliefs.odds({memory_.perception, memory_.enemy_history});
}

Assessment Analyst::assess(std::optional<Move> played, std::uint64_t nodes,
                           const std::atomic<bool>* stop) const {
  return judge_move(memory_, played, {.weights = *shipped_weights(), .nodes = nodes, .stop = stop});
}

std::vector<float> Analyst::losses_against(Move best, const std::vector<Move>& moves,
                                           std::uint64_t nodes_each, std::uint64_t seed) const {
  return luzhanqi::losses_against(
      memory_, best, moves, {.weights = *shipped_weights(), .seed = seed, .nodes = nodes_each});
}

}  // namespace luzhanqi
