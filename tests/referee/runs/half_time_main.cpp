// A random player that sleeps through half of its time for each move, and resigns after MOVES.
// Usage: half-time-player MOVES --go N --time/move T
#include <cstdio>
#include <cstdlib>
#include <thread>
#include <vector>

#include "player/luzhanqi/builtins.h"
#include "player/luzhanqi/conversation.h"
#include "player/luzhanqi/options.h"
#include "sim/luzhanqi/dialects/dialects.h"

namespace {

using namespace luzhanqi;

class HalfTimePlayer final : public Player {
 public:
  explicit HalfTimePlayer(int moves) : moves_left_(moves) {}

  Setup set_up(const Start& start) override { return random_->set_up(start); }
  void hear(const Event& event) override { random_->hear(event); }

  std::optional<Move> choose(std::chrono::nanoseconds limit) override {
    // Asked for no move, the conversation itself waits half the time, and then resigns.
    if (moves_left_-- == 0) return std::nullopt;
    std::this_thread::sleep_for(limit / 2);
    return random_->choose(limit / 2);
  }

 private:
  std::unique_ptr<Player> random_ = make_player("random", context_from_environment());
  int moves_left_;
};

}  // namespace

int main(int argc, char** argv) try {
  auto player = std::make_unique<HalfTimePlayer>(argc > 1 ? std::stoi(argv[1]) : 0);
  const std::vector<std::string_view> options(argv + std::min(argc, 2), argv + argc);
  converse(std::move(player), cs4500(), parse_course_options(options));
} catch (const std::exception& error) {
  std::fprintf(stderr, "half-time-player: %s\n", error.what());
  return 2;
}
