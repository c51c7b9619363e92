// The engine's opinion of every choice in a game, each judged on what the mover could know.
#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "player/luzhanqi/analyst.h"
#include "replays/luzhanqi/replay.h"

namespace view {
class Tally;
}  // namespace view

namespace luzhanqi {

class Follower;

struct Judgement {
  float least_loss;  // In win chance, against the best move.
  std::string_view mark;
  std::string_view name;
};

// Moves are in the board's frame, and chances are the mover's.
struct Advice {
  float win_chance = 0;
  std::vector<MoveValue> best;    // A few, best first.
  std::optional<float> played{};  // Nothing for a given move, a forfeit or a resignation.
  bool wins = false;  // The move ended the game in the mover's favour, and so lost nothing.

  [[nodiscard]] float loss() const;
  // Nothing for a move that was good enough.
  [[nodiscard]] std::optional<Judgement> judgement() const;
};

// On the turn that the follower has come to. The same every time.
[[nodiscard]] Advice advise(const Follower& follower, const Replay& replay, std::uint64_t nodes,
                            const std::atomic<bool>* stop = nullptr);

// One for each turn, from ply 1.
using Analysis = std::vector<Advice>;

// Its plies, and a forfeit or a resignation that took the place of one.
[[nodiscard]] int turns_of(const Replay& replay);

// `pieces` are as they stood before the turn.
using AdviceVisitor = std::function<void(int turn, const Advice&, const Arrangement& pieces)>;

// Advises on these turns, from 0 and in rising order, on every core, until `stop` is raised. The
// visits come one at a time, as each turn is done.
void analyse_turns(const Replay& replay, const std::vector<int>& turns, std::uint64_t nodes,
                   const std::atomic<bool>* stop, const AdviceVisitor& visit);

// Uses every core, and shows its progress on standard error, in `shared` if that is given. The
// replay must be a verified one. With `only`, the other seat's turns have an empty Advice.
[[nodiscard]] Analysis analyse(const Replay& replay, std::uint64_t nodes,
                               std::optional<Seat> only = {}, view::Tally* shared = nullptr);

// The plies, from 1, of each seat's few worst mistakes, worst first.
[[nodiscard]] std::vector<int> biggest_mistakes(const Analysis& analysis);

}  // namespace luzhanqi
