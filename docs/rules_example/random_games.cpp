// Plays each game at random through the installed rules, and says how it ended.
#include <iostream>

#include "sim/castle/game.h"
#include "sim/castle/generator.h"
#include "sim/luzhanqi/game.h"
#include "sim/random.h"

namespace {

void play_luzhanqi(sim::Random& random) {
  luzhanqi::Game game({luzhanqi::random_setup(random), luzhanqi::random_setup(random)});
  while (!game.result()) {
    const luzhanqi::Moves moves = game.position().legal_moves();
    game.play(moves[random.below(moves.size())]);
  }
  std::cout << "Luzhanqi: " << name_of(game.result()->reason) << " after " << game.plies()
            << " plies\n";
}

castle::Action wander(const castle::Prompt& prompt, sim::Random& random) {
  const auto* room = std::get_if<castle::RoomView>(&prompt);
  if (room == nullptr) return {castle::Verb::Enter};
  for (const castle::Item& item : room->items) {
    if (item.kind == castle::ItemKind::Frog) return castle::Action::grasp(item);
  }
  return castle::Action::exit(room->exits[random.below(static_cast<int>(room->exits.size()))]);
}

void play_castle(sim::Random& random) {
  const castle::Castle small = castle::generate({.size = castle::Size{1, 2, 2}}, random.next());
  castle::Game game(small, 1, {}, random.next());
  while (!game.is_over()) {
    const castle::Action action = wander(game.prompt(game.to_move()), random);
    if (const auto objection = game.objection(action)) {
      game.reject(*objection);
    } else {
      game.play(action);
    }
  }
  std::cout << "Castle: " << name_of(game.standing(0).fate) << " after " << game.round()
            << " rounds\n";
}

}  // namespace

int main() {
  sim::Random random(1);
  play_luzhanqi(random);
  play_castle(random);
}
