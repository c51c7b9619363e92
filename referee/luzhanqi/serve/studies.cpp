#include "referee/luzhanqi/serve/studies.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <nlohmann/json.hpp>
#include <numeric>
#include <thread>

#include "referee/luzhanqi/view/stage.h"

namespace luzhanqi {
namespace {

constexpr std::uint64_t kGlanceNodes = kAnalysisNodes / 10;

// Lets any thread send, and notices a browser's leaving even in the middle of a long search.
class Audience {
 public:
  explicit Audience(serve::Events& events)
      : events_(events), watcher_([this](const std::stop_token& done) { watch(done); }) {}

  [[nodiscard]] const std::atomic<bool>& has_left() const { return has_left_; }

  void send(const base::Json& data) {
    const std::lock_guard lock(mutex_);
    has_left_ = !events_.send(data);
  }

 private:
  void watch(const std::stop_token& done) {
    constexpr std::chrono::milliseconds kPause{100};
    std::condition_variable_any alarm;
    std::unique_lock lock(mutex_);
    while (!alarm.wait_for(lock, done, kPause, [&] { return done.stop_requested(); })) {
      has_left_ = !events_.listening();
    }
  }

  serve::Events& events_;
  std::mutex mutex_;
  std::atomic<bool> has_left_ = false;
  std::jthread watcher_;
};

}  // namespace

// The deepest advice so far on each turn.
struct Studies::Study {
  explicit Study(Replay game)
      : replay(std::move(game)), analysis(replay.plies() + 1), found(analysis.size()) {}

  [[nodiscard]] std::uint64_t nodes_of(int turn) const {
    return found[turn].is_null() ? 0 : found[turn]["nodes"].get<std::uint64_t>();
  }

  // Those of the `turns` that lack advice of that depth, once the audience has had the rest.
  std::vector<int> catch_up(Audience& audience, const std::vector<int>& turns,
                            std::uint64_t nodes) {
    const std::lock_guard lock(mutex);
    std::vector<int> done;
    std::vector<int> left;
    for (const int turn : turns) (nodes_of(turn) < nodes ? left : done).push_back(turn);
    audience.send(finding(done, nodes, left.size()));
    return left;
  }

  void add(Audience& audience, int turn, const Advice& advice, const Arrangement& pieces,
           std::uint64_t nodes, std::size_t left) {
    const std::lock_guard lock(mutex);
    if (nodes > nodes_of(turn)) {
      analysis[turn] = advice;
      found[turn] = {{"ply", turn + 1}, {"nodes", nodes}, {"advice", advice_data(advice, pieces)}};
    }
    audience.send(finding({turn}, nodes, left));
  }

  [[nodiscard]] base::Json finding(const std::vector<int>& turns, std::uint64_t nodes,
                                   std::size_t left) const {
    base::Json data{{"plies", base::Json::array()}, {"nodes", nodes}, {"left", left}};
    for (const int turn : turns) data["plies"].push_back(found[turn]);
    // Ranking a long game's turns after each of them would take longer than the searches.
    constexpr std::size_t kTurnsBetweenRankings = 16;
    if (left % kTurnsBetweenRankings == 0) data["mistakes"] = biggest_mistakes(analysis);
    return data;
  }

  const Replay replay;
  std::mutex mutex;  // Guards all below.
  Analysis analysis;
  std::vector<base::Json> found;
};

serve::Response Studies::of_game(Replay replay) {
  std::vector<int> turns(turns_of(replay));
  std::iota(turns.begin(), turns.end(), 0);
  return stream(kept_study(std::move(replay)), std::move(turns), {kGlanceNodes, kAnalysisNodes});
}

serve::Response Studies::of_turn(Replay replay, int turn) {
  return stream(kept_study(std::move(replay)), {turn},
                {kAnalysisNodes, 4 * kAnalysisNodes, 16 * kAnalysisNodes, 64 * kAnalysisNodes});
}

serve::Response Studies::hint(Replay replay, int turn) {
  return stream(std::make_shared<Study>(std::move(replay)), {turn}, {kGlanceNodes, kAnalysisNodes});
}

std::shared_ptr<Studies::Study> Studies::kept_study(Replay replay) {
  const std::lock_guard lock(mutex_);
  const auto found = std::ranges::find(kept_, replay, &Study::replay);
  if (found != kept_.end()) {
    kept_.splice(kept_.begin(), kept_, found);
  } else {
    kept_.push_front(std::make_shared<Study>(std::move(replay)));
    if (kept_.size() > kMostKept) kept_.pop_back();
  }
  return kept_.front();
}

serve::Response Studies::stream(std::shared_ptr<Study> study, std::vector<int> turns,
                                std::vector<std::uint64_t> budgets) {
  // A page that has just left one analysis for another may be a moment ahead of that one's end.
  if (!places_.try_acquire_for(std::chrono::seconds(1))) {
    throw serve::Refusal(serve::Status::Busy, "the engine is busy with other pages' analyses");
  }
  const std::shared_ptr<void> place(nullptr, [this](void*) { places_.release(); });
  return serve::events([place, study = std::move(study), turns = std::move(turns),
                        budgets = std::move(budgets)](serve::Events& events) {
    Audience audience(events);
    for (const std::uint64_t nodes : budgets) {
      const std::vector<int> wanted = study->catch_up(audience, turns, nodes);
      std::size_t left = wanted.size();
      analyse_turns(study->replay, wanted, nodes, &audience.has_left(),
                    [&](int turn, const Advice& advice, const Arrangement& pieces) {
                      study->add(audience, turn, advice, pieces, nodes, --left);
                    });
    }
  });
}

}  // namespace luzhanqi
