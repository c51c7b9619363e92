#include "player/luzhanqi/sparring/sparring.h"
#include "sim/luzhanqi/knowledge.h"

namespace luzhanqi {
namespace {

// It keeps no Knowledge, whose deductions would take most of its time.
class RandomPlayer final : public Player {
 public:
  explicit RandomPlayer(std::uint64_t seed) : random_(seed) {}

  Setup set_up(const Start& start) override {
    arrangement_ = {};
    return setup_ = start.setup ? *start.setup : random_setup(random_);
  }

  void hear(const Event& event) override {
    const auto* result = std::get_if<MoveResult>(&event);
    if (result != nullptr && result->move.from.in(arrangement_.occupied())) {
      arrangement_.apply(result->move, result->outcome);
    }
  }

  std::optional<Move> choose(std::chrono::nanoseconds /*limit*/) override {
    const Moves moves = legal_moves_of(setup_, arrangement_);
    if (moves.empty()) return std::nullopt;
    return moves[random_.below(moves.size())];
  }

 private:
  sim::Random random_;
  Setup setup_{};
  Arrangement arrangement_;
};

}  // namespace

std::unique_ptr<Player> make_random_player(std::uint64_t seed) {
  return std::make_unique<RandomPlayer>(seed);
}

}  // namespace luzhanqi
