// Games between players, and positions from games, without a referee.
#pragma once

#include "player/luzhanqi/builtins.h"
#include "player/luzhanqi/engine/memory.h"
#include "tests/sim/luzhanqi/playout.h"
#include "tests/support/loop_bound.h"

namespace luzhanqi {

struct Scene {
  Game game;
  Memory mover;
};

// Plays to the end, or for an even number of plies. An illegal set-up or move throws.
inline Scene play_between(const std::array<PlayerFactory, 2>& factories, std::uint64_t seed,
                          std::optional<int> plies = std::nullopt,
                          const Rules& rules = kCourseRules) {
  const std::array players{factories[0]({2 * seed}), factories[1]({2 * seed + 1})};
  const auto legal = [&](Seat seat) {
    return std::get<Setup>(
        make_setup(placements_of(players[index_of(seat)]->set_up({seat, {}, rules}))));
  };
  const std::array setups{legal(Seat::First), legal(Seat::Second)};
  Scene scene{Game(setups, rules), Memory(Seat::First, setups[0], rules)};
  Game& game = scene.game;
  for (test::LoopBound bound(100'000); !game.result() && game.plies() != plies; bound.count()) {
    const auto choice = players[index_of(game.to_move())]->choose(std::chrono::milliseconds(20));
    const Move move = seen_by(game.to_move(), choice.value());
    if (game.position().fault_of(move)) throw std::logic_error("illegal " + to_string(move));
    const Ply ply = game.play(move);
    for (const Seat seat : kSeats) {
      for (const Event& event : game.events_for(seat, ply)) {
        players[index_of(seat)]->hear(event);
        if (seat == Seat::First) scene.mover.hear(event);
      }
    }
  }
  return scene;
}

// A's share of the points, with seats alternating.
inline double score_of(const std::string& a, const std::string& b, int games) {
  const std::array factories{player_factory(a), player_factory(b)};
  double points = 0;
  for (int game = 0; game < games; ++game) {
    const int seat = game % 2;
    const Scene end = play_between({factories[seat], factories[1 - seat]}, game);
    const auto winner = end.game.result()->winner;
    points += !winner ? 0.5 : index_of(*winner) == seat ? 1 : 0;
  }
  return points / games;
}

// A first seat with these pieces, which is all but sure of the rank of one enemy.
inline Perception perception_sure_of(Placement enemy, const std::vector<Placement>& ours) {
  sim::Random random(1);
  Perception perception(Knowledge(Seat::First, complete_setup(ours, random)));
  const Knowledge& knowledge = perception.knowledge();
  ArmyOdds leanings = perception.enemy_odds();
  leanings[slot_of(knowledge.arrangement().piece_at(enemy.square))][index_of(enemy.rank)] = 1000;
  perception.believe(balance_odds(knowledge.deductions(), leanings, 5));
  return perception;
}

// Two random set-ups, as this seat knows them.
inline Scene opening_scene(Seat seat, std::uint64_t seed, const Rules& rules = kCourseRules) {
  const auto setups = random_setups(seed);
  return {Game(setups, rules), Memory(seat, setups[index_of(seat)], rules)};
}

// An unfinished random game after this many plies.
inline Scene scene_after(int plies, std::uint64_t seed) {
  for (test::LoopBound bound(1000);; seed += 1000, bound.count()) {
    const Seat seat = kSeats[plies % 2];
    Scene scene = opening_scene(seat, seed);
    play_out(scene.game, seed, plies, [&](const Ply& ply) {
      for (const Event& event : scene.game.events_for(seat, ply)) scene.mover.hear(event);
    });
    if (!scene.game.result()) return scene;
  }
}

// A random game after this many plies, none of them a fight.
inline Scene scene_after_waiting(int plies, std::uint64_t seed, const Rules& rules = kCourseRules) {
  const Seat seat = kSeats[plies % 2];
  Scene scene = opening_scene(seat, seed, rules);
  Game& game = scene.game;
  sim::Random random(seed);
  for (test::LoopBound bound(100'000); game.plies() < plies; bound.count()) {
    const auto moves = game.position().legal_moves();
    const Move move = moves[random.below(static_cast<int>(moves.size()))];
    if (Position(game.position()).play(move).outcome != Outcome::Move) continue;
    for (const Event& event : game.events_for(seat, game.play(move))) scene.mover.hear(event);
  }
  return scene;
}

}  // namespace luzhanqi
