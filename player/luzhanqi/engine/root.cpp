#include "player/luzhanqi/engine/root.h"

#include <algorithm>

#include "player/luzhanqi/network/softmax.h"

namespace luzhanqi {
namespace {

// Taken off a move's score for each time that the arrangement it leads to has come up. In training
// the policy's moves are random enough not to repeat, so it never learns to avoid that.
constexpr float kRepeatPenalty = 1;
// How many armies the opponent's style is judged in.
constexpr int kStyleArmies = 3;

}  // namespace

Root::Root(const Memory& memory, const Weights& weights, const Kernels& kernels, std::uint64_t seed)
    : memory_(memory),
      seed_(seed),
      network_(weights, kernels),
      beliefs_(weights, kernels),
      perception_(memory.perception) {
  perception_.believe(beliefs_.odds({memory.perception, memory.enemy_history}));
}

std::vector<Candidate> Root::candidates(float temperature) {
  network_.look(perception_);
  const Arrangement& board = perception_.knowledge().arrangement();
  const bool shuns_repeats = utility(network_.prospects()) > utility({0, 1, 0});
  const auto scores = network_.move_scores();
  std::vector<Candidate> candidates(scores.size());
  for (std::size_t i = 0; i < scores.size(); ++i) {
    const Move move = network_.features().moves()[i];
    const int repeats = shuns_repeats ? memory_.repetitions.count(board.hash_after(move)) : 0;
    const float noise = temperature * gumbel_noise(sim::Random::derive(~seed_, i));
    candidates[i] = {move, scores[i] + noise - kRepeatPenalty * repeats};
  }
  std::stable_sort(candidates.begin(), candidates.end(),
                   [](const Candidate& a, const Candidate& b) { return a.prior > b.prior; });
  return candidates;
}

const StyleOdds& Root::styles() {
  if (!styles_) {
    Belief sampler = belief(~seed_);
    std::array<Setup, kStyleArmies> armies{};
    for (Setup& army : armies) army = sampler.sample();
    styles_ = judge_style(memory_, armies, network_, beliefs_);
  }
  return *styles_;
}

}  // namespace luzhanqi
