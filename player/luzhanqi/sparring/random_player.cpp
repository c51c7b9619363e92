#include "player/luzhanqi/sparring/sparring.h"
#include "sim/luzhanqi/moves.h"

namespace luzhanqi {
namespace {

// It keeps only sets of squares: Knowledge, or even an Arrangement, would take most of its time.
class RandomPlayer final : public Player {
 public:
  explicit RandomPlayer(std::uint64_t seed) : random_(seed) {}

  Setup set_up(const Start& start) override {
    const Setup setup = start.setup ? *start.setup : random_setup(random_);
    for (int slot = 0; slot < kArmySize; ++slot) {
      const Square square = kHomeSquares[slot];
      own_ |= square.bit();
      enemy_ |= square.turned().bit();
      mobile_ |= static_cast<Bitboard>(is_mobile(setup[slot])) << square.index();
      engineers_ |= static_cast<Bitboard>(setup[slot] == Rank::Engineer) << square.index();
    }
    return setup;
  }

  void hear(const Event& event) override {
    const auto* result = std::get_if<MoveResult>(&event);
    if (result == nullptr || !result->move.from.in(own_ | enemy_)) return;
    const Square from = result->move.from;
    const Square to = result->move.to;
    const Bitboard kept = ~from.bit() & (result->outcome == Outcome::Loss ? kBoard : ~to.bit());
    const Bitboard arrives = removes_attacker(result->outcome) ? 0 : 1;
    const auto follow = [&](Bitboard& set) {
      set = (set & kept) | (set >> from.index() & arrives) << to.index();
    };
    follow(own_);
    follow(enemy_);
    follow(mobile_);
    follow(engineers_);
  }

  [[gnu::flatten]] std::optional<Move> choose(std::chrono::nanoseconds /*limit*/) override {
    const Moves moves(own_, enemy_, mobile_, engineers_);
    if (moves.empty()) return std::nullopt;
    return moves[random_.below(moves.size())];
  }

 private:
  sim::Random random_;
  Bitboard own_ = 0;
  Bitboard enemy_ = 0;
  Bitboard mobile_ = 0;  // Of its own.
  Bitboard engineers_ = 0;
};

}  // namespace

std::unique_ptr<Player> make_random_player(std::uint64_t seed) {
  return std::make_unique<RandomPlayer>(seed);
}

}  // namespace luzhanqi
