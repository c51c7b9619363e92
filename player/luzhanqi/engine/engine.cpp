#include "player/luzhanqi/engine/engine.h"

#include "player/luzhanqi/engine/thinking_time.h"
#include "player/luzhanqi/network/setup_network.h"
#include "sim/luzhanqi/game_clock.h"

namespace luzhanqi {
namespace {

// A search takes about this long to get ready, so with less the policy moves alone.
constexpr std::chrono::milliseconds kShortestSearch{2};

class Engine final : public Player {
 public:
  explicit Engine(const EngineSettings& settings)
      : settings_(settings),
        weights_(settings.weights ? settings.weights : shipped_weights()),
        random_(settings.context.seed) {}

  Setup set_up(const Start& start) override {
    const Setup setup =
        start.setup ? *start.setup : setup_of(SetupNetwork(*weights_).sample(random_), random_);
    memory_.emplace(start.seat, setup, start.rules);
    clock_ = GameClock(start);
    time_per_game_ = start.time_per_game;
    return setup;
  }

  void hear(const Event& event) override { memory_->hear(event); }

  std::optional<Move> choose(std::chrono::nanoseconds limit) override {
    const auto began = std::chrono::steady_clock::now();
    SearchSettings search{
        .weights = *weights_, .seed = random_.next(), .stop = settings_.context.stop};
    if (settings_.nodes) {
      search.nodes = *settings_.nodes;
    } else {
      auto time = thinking_time(limit);
      if (time_per_game_) time = std::min(time, share_of_clock(*clock_.left(), *time_per_game_));
      if (time < kShortestSearch) search.nodes = 1;
      search.deadline = began + time;
      search.threads = settings_.context.threads;
    }
    const Choice choice = choose_move(*memory_, search);
    clock_.charge(std::chrono::steady_clock::now() - began);
    return choice.move;
  }

 private:
  EngineSettings settings_;
  SharedWeights weights_;
  sim::Random random_;
  std::optional<Memory> memory_;
  GameClock clock_;
  std::optional<std::chrono::nanoseconds> time_per_game_;
};

}  // namespace

std::unique_ptr<Player> make_engine(const EngineSettings& settings) {
  return std::make_unique<Engine>(settings);
}

}  // namespace luzhanqi
