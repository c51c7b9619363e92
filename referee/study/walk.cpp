#include "referee/study/walk.h"

#include <algorithm>
#include <iostream>
#include <map>
#include <set>
#include <stdexcept>

#include "base/text.h"
#include "referee/arena/progress.h"

namespace study {
namespace {

// A task ends at either limit: the one bounds its memory, and the other lets one game use many
// cores.
constexpr int kMostChoicesInTask = 2000;
constexpr int kMostAnalysedInTask = 4;

using GameVisitor = std::function<void(const std::shared_ptr<const WalkedGame>&, Cursor&)>;

[[noreturn]] void refuse_player(const std::string& player, const std::set<std::string>& names) {
  std::string problem = "--player: nobody is named " + base::excerpt(player) + "; the names are";
  for (const std::string& name : names) problem += " " + base::excerpt(name);
  throw std::invalid_argument(problem);
}

void for_each_game(const Scope& scope, const GameVisitor& visit) {
  std::map<Player, std::int64_t> games;
  std::set<std::string> others;
  scope.replays([&](const Origin& origin, const base::Document& replay) {
    const std::unique_ptr<Cursor> cursor = scope.study.open(replay);
    const auto game = std::make_shared<WalkedGame>(WalkedGame{origin, {}});
    for (const Player& player : cursor->players()) {
      const bool matters =
          scope.player.empty() || scope.player == player.name || scope.player == player.spec;
      if (!matters) others.insert(player.name);
      const bool is_analysed = matters && games[player]++ < scope.analysed_games;
      game->seats.push_back({player, matters, is_analysed ? scope.nodes : 0});
    }
    if (std::ranges::any_of(game->seats, &WalkedGame::Seat::matters)) visit(game, *cursor);
  });
  if (games.empty() && !others.empty()) refuse_player(scope.player, others);
}

std::uint64_t nodes_for(const WalkedGame& game, const Cursor& cursor) {
  return cursor.is_given() ? 0 : game.seat(cursor.seat()).nodes;
}

// This also finds a damaged replay before any time is spent.
std::int64_t plies_to_analyse(const Scope& scope) {
  std::int64_t plies = 0;
  if (scope.nodes == 0) return 0;
  for_each_game(scope, [&](const auto& game, Cursor& cursor) {
    for (; !cursor.is_at_end(); cursor.advance()) plies += nodes_for(*game, cursor) > 0 ? 1 : 0;
  });
  return plies;
}

}  // namespace

void walk(const Scope& scope, const std::function<Delivery(const Choice&)>& study,
          const std::function<void(const WalkedGame&)>& count) {
  arena::Progress::State state{0, plies_to_analyse(scope)};
  arena::Progress progress(std::cerr, "plies analysed");
  base::OrderedWork work(scope.jobs);
  for_each_game(scope, [&](const std::shared_ptr<const WalkedGame>& game, Cursor& cursor) {
    if (count) count(*game);
    while (!cursor.is_at_end()) {
      const std::shared_ptr<Cursor> own = cursor.clone();
      int choices = 0;
      int analysed = 0;
      for (; !cursor.is_at_end() && choices < kMostChoicesInTask && analysed < kMostAnalysedInTask;
           cursor.advance()) {
        ++choices;
        analysed += nodes_for(*game, cursor) > 0 ? 1 : 0;
      }
      work.add([&, game, own, choices, analysed]() -> Delivery {
        std::vector<Delivery> deliveries;
        for (int i = 0; i < choices; ++i, own->advance()) {
          if (Delivery one = study({game, *own, nodes_for(*game, *own)})) {
            deliveries.push_back(std::move(one));
          }
        }
        return [&, deliveries = std::move(deliveries), analysed] {
          for (const Delivery& deliver : deliveries) deliver();
          // A run that is being played may have grown since it was counted.
          state.total = std::max(state.total, state.done += analysed);
          if (analysed > 0) progress.show(state);
        };
      });
    }
  });
  work.finish();
  if (state.done > 0) progress.finish(state);
}

}  // namespace study
