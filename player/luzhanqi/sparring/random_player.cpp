#include "player/luzhanqi/sparring/sparring.h"
#include "sim/luzhanqi/knowledge.h"

namespace luzhanqi {
namespace {

class RandomPlayer final : public Player {
 public:
  explicit RandomPlayer(std::uint64_t seed) : random_(seed) {}

  Setup set_up(const Start& start) override {
    return knowledge_
        .emplace(start.seat, start.setup ? *start.setup : random_setup(random_), start.rules)
        .setup();
  }
  void hear(const Event& event) override { knowledge_->hear(event); }

  std::optional<Move> choose(std::chrono::nanoseconds /*limit*/) override {
    const Moves moves = knowledge_->legal_moves();
    if (moves.empty()) return std::nullopt;
    return moves[random_.below(moves.size())];
  }

 private:
  sim::Random random_;
  std::optional<Knowledge> knowledge_;
};

}  // namespace

std::unique_ptr<Player> make_random_player(std::uint64_t seed) {
  return std::make_unique<RandomPlayer>(seed);
}

}  // namespace luzhanqi
