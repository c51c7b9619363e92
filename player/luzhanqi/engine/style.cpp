#include "player/luzhanqi/engine/style.h"

#include "player/luzhanqi/network/softmax.h"

namespace luzhanqi {

StyleOdds judge_style(const Memory& memory, const Setup& army, Network& network) {
  // In nats. Until it shows otherwise, the opponent is taken to play as well as the engine.
  StyleOdds evidence{3};
  std::vector<float> odds;
  for (const auto& [before, move] : memory.enemy_turns) {
    network.look(before.imagined_opponent(army));
    const Features& features = network.features();
    const Move as_made = seen_by(Seat::Second, move);
    const auto made = std::find(features.moves.begin(), features.moves.end(), as_made);
    if (made == features.moves.end()) continue;  // Only under other house rules.
    const auto scores = network.move_scores();
    odds.resize(scores.size());
    for (std::size_t style = 0; style < kStyles.size(); ++style) {
      for (std::size_t i = 0; i < odds.size(); ++i) {
        odds[i] = kStyles[style].score(scores[i], features.drives[i]);
      }
      softmax(odds, odds);
      // No one move rules a style out, since the army is only a guess.
      evidence[style] += std::log(odds[made - features.moves.begin()] + 0.002F);
    }
  }
  softmax(evidence, evidence);
  return evidence;
}

}  // namespace luzhanqi
