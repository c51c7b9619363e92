#include "player/luzhanqi/engine/style.h"

#include "player/luzhanqi/network/softmax.h"

namespace luzhanqi {
namespace {

// In nats. Until it shows otherwise, the opponent is taken to play as well as the engine. A few
// steps forward do not make a rush, and to expect one is to count on pieces being thrown away.
constexpr StyleOdds kPresumptions = [] {
  StyleOdds nats{3};
  for (std::size_t style = 0; style < kStyles.size(); ++style) {
    if (kStyles[style].aggression > 0) nats[style] -= 1.5F;
  }
  return nats;
}();

// The chance that each style gives to the move in the position that the network has looked at.
StyleOdds chances_of(Move move, Network& network) {
  const Features& features = network.features();
  const auto moves = features.moves();
  const std::size_t made = std::ranges::find(moves, move) - moves.begin();
  StyleOdds chances{};
  if (made == moves.size()) return chances;  // Only under other house rules.
  const auto scores = network.move_scores();
  for (std::size_t style = 0; style < kStyles.size(); ++style) {
    chances[style] = kStyles[style].odds(scores, features)[made];
  }
  return chances;
}

}  // namespace

MoveOdds Style::odds(std::span<const float> policy, const Features& features) const {
  MoveOdds odds;
  for (std::size_t i = 0; i < policy.size(); ++i) odds[i] = score(policy[i], features.drives[i]);
  softmax({odds.data(), policy.size()}, {odds.data(), policy.size()});
  return odds;
}

float rush_chance(const StyleOdds& odds) {
  constexpr float kHeadlong = 3;
  float chance = 0;
  for (std::size_t style = 0; style < odds.size(); ++style) {
    if (kStyles[style].aggression >= kHeadlong) chance += odds[style];
  }
  return chance;
}

StyleOdds judge_style(const Memory& memory, std::span<const Setup> armies, Network& network,
                      BeliefNetwork& beliefs) {
  StyleOdds evidence = kPresumptions;
  for (const auto& [before, own_history, move] : memory.enemy_turns) {
    StyleOdds sums{};
    std::optional<ArmyOdds> its_odds;
    for (const Setup& army : armies) {
      Perception theirs = before.imagined_opponent(army);
      // What it believes of us depends little on its own army.
      if (!its_odds) its_odds = beliefs.odds({theirs, own_history});
      theirs.believe(balance_odds(theirs.knowledge().deductions(), *its_odds, 2));
      network.look(theirs);
      const StyleOdds chances = chances_of(seen_by(Seat::Second, move), network);
      for (std::size_t style = 0; style < sums.size(); ++style) sums[style] += chances[style];
    }
    for (std::size_t style = 0; style < sums.size(); ++style) {
      // No one move rules a style out, since the armies are only guesses.
      evidence[style] += std::log(sums[style] / armies.size() + 0.002F);
    }
  }
  softmax(evidence, evidence);
  return evidence;
}

}  // namespace luzhanqi
