// Nim, the smallest game that a referee can be built for. Two programs take turns: each is sent the
// number of stones on a line, and answers with a digit, 1 to 3. Whoever takes the last stone wins.
#pragma once

#include "base/json.h"
#include "referee/arena/journal.h"
#include "referee/isolation/isolation.h"

namespace nim {

inline constexpr std::string_view kGameName = "nim";

struct Player {
  std::string name;
  std::string spec;
};

struct Replay {
  std::vector<Player> players;
  std::uint64_t seed = 0;
  std::vector<int> moves{};  // If they leave stones, the player whose turn it is has forfeited.
  bool interrupted = false;

  [[nodiscard]] int stones_after(std::size_t plies) const;
  [[nodiscard]] bool is_forfeit() const { return stones_after(moves.size()) > 0; }
  [[nodiscard]] int winner() const { return moves.size() % 2 == 1 ? 1 : 2; }
};

// Adds the moves. Throws host::StartError.
void play_game(Replay& replay, std::chrono::nanoseconds time_per_move, bool first_game,
               isolation::Isolation& isolation);

[[nodiscard]] base::Json to_json(const Replay& replay, std::chrono::nanoseconds time_per_move);
[[nodiscard]] std::vector<Player> read_players(const base::Field& root);
// Throws base::FormatError for a game that could not have happened.
[[nodiscard]] Replay read_replay(const base::Document& document);

[[nodiscard]] std::string headline_of(const Replay& replay);
[[nodiscard]] arena::Played played_of(const Replay& replay);

}  // namespace nim
