#include "referee/study/walk.h"

#include <algorithm>
#include <iostream>
#include <map>
#include <set>
#include <stdexcept>
#include <utility>

#include "base/text.h"
#include "referee/arena/progress.h"

namespace study {
namespace {

// A task ends at either limit: the one bounds its memory, and the other lets one game use many
// cores.
constexpr int kMostChoicesInTask = 500;
constexpr int kMostAnalysedInTask = 4;

using GameVisitor =
    std::function<void(const std::shared_ptr<const WalkedGame>&, const std::shared_ptr<Cursor>&)>;

[[noreturn]] void refuse_player(const std::string& player, const std::set<std::string>& names) {
  std::string problem = "--player: nobody is named " + base::excerpt(player) + "; the names are";
  for (const std::string& name : names) problem += " " + base::excerpt(name);
  throw std::invalid_argument(problem);
}

void for_each_game(const Scope& scope, const GameVisitor& visit) {
  std::map<Player, std::int64_t> games;
  std::set<std::string> others;
  scope.replays([&](const Origin& origin, const base::Document& replay) {
    const std::shared_ptr<Cursor> cursor = scope.study.open(replay);
    const auto game = std::make_shared<WalkedGame>(WalkedGame{origin, {}});
    for (const Player& player : cursor->players()) {
      const bool matters =
          scope.player.empty() || scope.player == player.name || scope.player == player.spec;
      if (!matters) others.insert(player.name);
      const bool is_analysed = matters && games[player]++ < scope.analysed_games;
      game->seats.push_back({player, matters, is_analysed ? scope.nodes : 0});
    }
    if (std::ranges::any_of(game->seats, &WalkedGame::Seat::matters)) visit(game, cursor);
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
  for_each_game(scope, [&](const auto& game, const auto& cursor) {
    for (; !cursor->is_at_end(); cursor->advance()) plies += nodes_for(*game, *cursor) > 0 ? 1 : 0;
  });
  return plies;
}

// Choices of one game or of several, since handing over costs more than studying a short game.
struct Task {
  struct Stretch {
    std::shared_ptr<const WalkedGame> game;
    std::shared_ptr<Cursor> cursor;
    int choices = 0;
  };

  [[nodiscard]] bool is_full() const {
    return choices >= kMostChoicesInTask || analysed == kMostAnalysedInTask;
  }

  // The cursor is then the task's. Nothing of the game may be analysed.
  void take_rest(const std::shared_ptr<const WalkedGame>& game,
                 const std::shared_ptr<Cursor>& cursor) {
    stretches.push_back({game, cursor, static_cast<int>(cursor->choices_left())});
    choices += stretches.back().choices;
  }

  // As many as it has room for. The cursor is moved past them.
  void take_from(const std::shared_ptr<const WalkedGame>& game, Cursor& cursor) {
    stretches.push_back({game, cursor.clone()});
    for (; !cursor.is_at_end() && !is_full(); cursor.advance()) {
      ++stretches.back().choices;
      ++choices;
      analysed += nodes_for(*game, cursor) > 0 ? 1 : 0;
    }
  }

  [[nodiscard]] std::vector<Delivery> run(
      const std::function<Delivery(const Choice&)>& study) const {
    std::vector<Delivery> deliveries;
    for (const auto& [game, cursor, count] : stretches) {
      for (int i = 0; i < count; ++i, cursor->advance()) {
        if (Delivery one = study({game, *cursor, nodes_for(*game, *cursor)})) {
          deliveries.push_back(std::move(one));
        }
      }
    }
    return deliveries;
  }

  std::vector<Stretch> stretches;
  int choices = 0;
  int analysed = 0;
};

}  // namespace

void walk(const Scope& scope, const std::function<Delivery(const Choice&)>& study,
          const std::function<void(const WalkedGame&)>& count) {
  arena::Progress::State state{0, plies_to_analyse(scope)};
  arena::Progress progress(std::cerr, "plies analysed");
  base::OrderedWork work(scope.jobs);
  Task task;
  const auto hand_over = [&] {
    work.add([&, own = std::exchange(task, {})]() -> Delivery {
      return [&, deliveries = own.run(study), analysed = own.analysed] {
        for (const Delivery& deliver : deliveries) deliver();
        // A run that is being played may have grown since it was counted.
        state.total = std::max(state.total, state.done += analysed);
        if (analysed > 0) progress.show(state);
      };
    });
  };
  for_each_game(scope, [&](const auto& game, const std::shared_ptr<Cursor>& cursor) {
    if (count) count(*game);
    const bool is_analysed = std::ranges::any_of(game->seats, &WalkedGame::Seat::nodes);
    if (is_analysed) cursor->prepare_analysis();
    // This thread has to go through whatever it splits, and so splits no more than it must.
    while (cursor->choices_left() > (is_analysed ? 0 : kMostChoicesInTask)) {
      task.take_from(game, *cursor);
      if (task.is_full()) hand_over();
    }
    if (!cursor->is_at_end()) task.take_rest(game, cursor);
    if (task.is_full()) hand_over();
  });
  hand_over();
  work.finish();
  if (state.done > 0) progress.finish(state);
}

}  // namespace study
