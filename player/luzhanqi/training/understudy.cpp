#include "player/luzhanqi/training/understudy.h"

#include "player/luzhanqi/network/setup_network.h"
#include "player/luzhanqi/training/actor.h"
#include "player/luzhanqi/training/stranger.h"

namespace luzhanqi {
namespace {

class Understudy final : public Player {
 public:
  Understudy(SharedWeights weights, const Setup& setup, Style style, std::uint64_t seed)
      : weights_(std::move(weights)), setup_(setup), style_(style), random_(seed) {}

  Setup set_up(const Start& start) override {
    actor_.emplace(*weights_, Knowledge(start.seat, setup_, start.rules));
    return setup_;
  }
  void hear(const Event& event) override { actor_->hear(event); }
  std::optional<Move> choose(std::chrono::nanoseconds /*limit*/) override {
    return actor_->choose(style_, random_).move;
  }

 private:
  SharedWeights weights_;
  Setup setup_;
  Style style_;
  sim::Random random_;
  std::optional<Actor> actor_;
};

}  // namespace

std::unique_ptr<Player> make_understudy(SharedWeights weights, Style style, std::uint64_t seed) {
  sim::Random random(seed);
  const Setup setup = setup_of(SetupNetwork(*weights).sample(random), random);
  return std::make_unique<Understudy>(std::move(weights), setup, style, random.next());
}

std::unique_ptr<Player> make_hothead(SharedWeights weights, std::uint64_t seed) {
  sim::Random random(seed);
  const Setup setup = strange_setup(random);
  const auto trust = static_cast<float>(0.5 + 1.5 * random.unit());
  const Style style{trust, static_cast<float>(6 * trust * random.unit())};
  return std::make_unique<Understudy>(std::move(weights), setup, style, random.next());
}

}  // namespace luzhanqi
