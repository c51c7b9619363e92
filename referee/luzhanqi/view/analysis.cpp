#include "referee/luzhanqi/view/analysis.h"

#include <algorithm>
#include <atomic>
#include <iostream>
#include <mutex>
#include <numeric>

#include "base/workers.h"
#include "player/cores.h"
#include "referee/arena/progress.h"
#include "referee/luzhanqi/view/follower.h"

namespace luzhanqi {
namespace {

constexpr std::size_t kMovesAdvised = 3;
constexpr int kMistakesEach = 3;
constexpr std::array kJudgements{Judgement{0.15F, "??", "Blunder"},
                                 Judgement{0.10F, "?", "Mistake"},
                                 Judgement{0.05F, "?!", "Inaccuracy"}};

}  // namespace

Advice advise(const Follower& follower, const Replay& replay, std::uint64_t nodes) {
  const Seat seat = follower.position().to_move();
  std::optional<Move> played;
  if (follower.plies() >= replay.given_plies && follower.plies() < replay.plies())
    played = seen_by(seat, replay.moves[follower.plies()].move);
  const Assessment assessment = follower.analyst(seat).assess(played, nodes);
  Advice advice{assessment.win_chance, {}};
  for (const auto& [move, win_chance] : assessment.moves) {
    if (move == played) advice.played = win_chance;
    if (advice.best.size() < kMovesAdvised)
      advice.best.push_back({seen_by(seat, move), win_chance});
  }
  advice.wins = follower.plies() + 1 == replay.plies() && replay.faults.empty() &&
                replay.result.winner == seat;
  return advice;
}

float Advice::loss() const { return played && !wins ? best.front().win_chance - *played : 0; }

std::optional<Judgement> Advice::judgement() const {
  for (const Judgement& judgement : kJudgements) {
    if (loss() >= judgement.least_loss) return judgement;
  }
  return std::nullopt;
}

Analysis analyse(const Replay& replay, std::uint64_t nodes, std::optional<Seat> only) {
  if (!replay.began()) return {};
  const int turns = replay.plies() + static_cast<int>(replay.faults.size());
  Analysis analysis(turns);
  arena::Progress progress(std::cerr, "plies analysed");
  arena::Progress::State state{0, turns};
  std::mutex showing;
  std::atomic<int> next = 0;
  base::Workers(player::usable_cores()).run([&](int /*worker*/) {
    Follower follower(replay);
    for (int turn = next++; turn < turns; turn = next++) {
      follower.advance_to(turn);
      if (only.value_or(mover_of(turn)) == mover_of(turn))
        analysis[turn] = advise(follower, replay, nodes);
      const std::lock_guard lock(showing);
      ++state.done;
      progress.show(state);
    }
  });
  progress.finish(state);
  return analysis;
}

std::vector<int> biggest_mistakes(const Analysis& analysis) {
  std::vector<int> turns(analysis.size());
  std::iota(turns.begin(), turns.end(), 0);
  std::stable_sort(turns.begin(), turns.end(), [&](int one, int other) {
    return analysis[one].loss() > analysis[other].loss();
  });
  std::vector<int> plies;
  std::array<int, 2> found{};
  for (const int turn : turns) {
    if (analysis[turn].judgement() && found[index_of(mover_of(turn))]++ < kMistakesEach) {
      plies.push_back(turn + 1);
    }
  }
  return plies;
}

}  // namespace luzhanqi
