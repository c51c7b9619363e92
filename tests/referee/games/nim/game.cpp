#include "tests/referee/games/nim/game.h"

#include <nlohmann/json.hpp>
#include <numeric>

#include "base/text.h"
#include "referee/arena/game_result.h"
#include "referee/host/crew.h"
#include "replays/record.h"

namespace nim {

int Replay::stones_after(std::size_t plies) const {
  const int heap = 10 + static_cast<int>(seed % 10);
  return heap - std::accumulate(moves.begin(), moves.begin() + static_cast<int>(plies), 0);
}

void play_game(Replay& replay, std::chrono::nanoseconds time_per_move, bool first_game,
               isolation::Isolation& isolation) {
  host::Crew crew(isolation.launcher());
  const std::array seats{&crew.start({replay.players[0].spec}),
                         &crew.start({replay.players[1].spec})};
  while (const int stones = replay.stones_after(replay.moves.size())) {
    host::Process& mover = *seats[replay.moves.size() % 2];
    mover.send(std::to_string(stones) + '\n');
    std::string said;
    const host::Clock::time_point deadline = host::Clock::now() + time_per_move;
    const host::Heard heard = crew.listen(
        mover, deadline, [&](std::string_view bytes) { return (said += bytes).size() >= 2; });
    replay.interrupted = heard == host::Heard::Interrupted;
    if (heard == host::Heard::End && first_game) {
      crew.await_exit(mover, deadline);
      mover.require_started();
    }
    const int taken = said.size() == 2 ? said[0] - '0' : 0;
    if (taken < 1 || taken > std::min(stones, 3)) break;
    replay.moves.push_back(taken);
  }
  crew.dismiss();
}

base::Json to_json(const Replay& replay, std::chrono::nanoseconds time_per_move) {
  base::Json json;
  json["game"] = kGameName;
  json["version"] = 1;
  json["seed"] = replay.seed;
  json["options"]["move_ns"] = time_per_move.count();
  json["moves"] = replay.moves;
  json["interrupted"] = replay.interrupted;
  for (const Player& player : replay.players) {
    json["players"].push_back({{"name", player.name}, {"spec", player.spec}});
  }
  return json;
}

std::vector<Player> read_players(const base::Field& root) {
  std::vector<Player> players;
  for (const base::Field& player : root["players"].items(2, 2)) {
    players.push_back({player["name"].text(), player["spec"].text()});
  }
  return players;
}

Replay read_replay(const base::Document& document) {
  replays::require_format(document, kGameName, 1);
  const base::Field root = document.root();
  Replay replay{read_players(root), root["seed"].seed(), {}, root["interrupted"].boolean()};
  for (const base::Field& move : root["moves"].items()) {
    const int most = std::min(replay.stones_after(replay.moves.size()), 3);
    replay.moves.push_back(static_cast<int>(move.integer(1, most)));
  }
  return replay;
}

std::string headline_of(const Replay& replay) {
  if (replay.interrupted) return "The game was interrupted.";
  return base::printable(replay.players[replay.winner() - 1].name) + " wins.";
}

arena::Played played_of(const Replay& replay) {
  const arena::GameResult result{replay.winner(), replay.is_forfeit() ? "forfeit" : "last-stone",
                                 static_cast<int>(replay.moves.size()),
                                 base::to_line(replay.moves)};
  return {{}, format_result(result), replay.is_forfeit(), replay.interrupted};
}

}  // namespace nim
