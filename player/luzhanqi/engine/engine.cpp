#include "player/luzhanqi/engine/engine.h"

#include "player/luzhanqi/network/setup_network.h"

namespace luzhanqi {
namespace {

// The rest is a reserve against the scheduler, which can take the core away for milliseconds.
std::chrono::nanoseconds thinking_time(std::chrono::nanoseconds limit) {
  return limit * 9 / 10 - std::chrono::milliseconds(10);
}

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
    return setup;
  }

  void hear(const Event& event) override { memory_->hear(event); }

  std::optional<Move> choose(std::chrono::nanoseconds limit) override {
    SearchSettings search{
        .weights = *weights_, .seed = random_.next(), .stop = settings_.context.stop};
    if (settings_.nodes) {
      search.nodes = *settings_.nodes;
    } else {
      search.deadline = std::chrono::steady_clock::now() + thinking_time(limit);
      search.threads = settings_.context.threads;
    }
    return choose_move(*memory_, search).move;
  }

 private:
  EngineSettings settings_;
  SharedWeights weights_;
  sim::Random random_;
  std::optional<Memory> memory_;
};

}  // namespace

std::unique_ptr<Player> make_engine(const EngineSettings& settings) {
  return std::make_unique<Engine>(settings);
}

}  // namespace luzhanqi
