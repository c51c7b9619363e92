#include "referee/luzhanqi/view/analysis.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <numeric>

#include "base/workers.h"
#include "player/cores.h"
#include "referee/luzhanqi/view/follower.h"
#include "referee/view/tally.h"

namespace luzhanqi {
namespace {

constexpr std::size_t kMovesAdvised = 3;
constexpr int kMistakesEach = 3;
constexpr std::array kJudgements{Judgement{0.15F, "??", "Blunder"},
                                 Judgement{0.10F, "?", "Mistake"},
                                 Judgement{0.05F, "?!", "Inaccuracy"}};

}  // namespace

Advice advise(const Follower& follower, const Replay& replay, std::uint64_t nodes,
              const std::atomic<bool>* stop) {
  const Seat seat = follower.position().to_move();
  std::optional<Move> played;
  if (follower.plies() >= replay.given_plies && follower.plies() < replay.plies())
    played = seen_by(seat, replay.moves[follower.plies()].move);
  const Assessment assessment = follower.analyst(seat).assess(played, nodes, stop);
  Advice advice{assessment.win_chance, {}, assessment.played};
  for (const auto& [move, win_chance] : assessment.moves) {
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

int turns_of(const Replay& replay) {
  return replay.began() ? replay.plies() + static_cast<int>(replay.faults.size()) : 0;
}

void analyse_turns(const Replay& replay, const std::vector<int>& turns, std::uint64_t nodes,
                   const std::atomic<bool>* stop, const AdviceVisitor& visit) {
  if (turns.empty()) return;
  std::mutex visiting;
  base::Workers workers(std::min(player::usable_cores(), static_cast<int>(turns.size())));
  std::vector<Follower> followers(workers.size(), Follower(replay, Follower::kWithAnalysts));
  const auto is_stopped = [&] { return stop != nullptr && *stop; };
  workers.for_each(turns.size(), [&](std::size_t i, int worker) {
    if (is_stopped()) return;
    Follower& follower = followers[worker];
    follower.advance_to(turns[i]);
    const Advice advice = advise(follower, replay, nodes, stop);
    if (is_stopped()) return;
    const std::lock_guard lock(visiting);
    visit(turns[i], advice, follower.position().arrangement());
  });
}

Analysis analyse(const Replay& replay, std::uint64_t nodes, std::optional<Seat> only,
                 view::Tally* shared) {
  if (!replay.began()) return {};
  Analysis analysis(turns_of(replay));
  std::vector<int> turns;
  for (int turn = 0; turn < turns_of(replay); ++turn) {
    if (only.value_or(mover_of(turn)) == mover_of(turn)) turns.push_back(turn);
  }
  view::Tally own("plies analysed");
  view::Tally& tally = shared != nullptr ? *shared : own;
  tally.expect(std::ssize(turns));
  analyse_turns(replay, turns, nodes, nullptr,
                [&](int turn, const Advice& advice, const Arrangement& /*pieces*/) {
                  analysis[turn] = advice;
                  tally.add_done(1);
                });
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
