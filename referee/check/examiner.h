// The opponent in the games of a check. It is not there to win, but to bring about what a player
// must cope with; so unlike any player it sees the true position.
#pragma once

#include <functional>

#include "referee/luzhanqi/participant.h"
#include "sim/luzhanqi/position.h"

namespace check {

class Examiner final : public luzhanqi::Participant {
 public:
  enum class Aim {
    Peace,          // It attacks only if it must.
    BothFlags,      // Its field marshal goes for the other, so that both flags are shown at once.
    OneFlagAtATime  // Its field marshal goes for whatever kills it, and its bombs for the other.
  };

  // `pause` is called before each move, with the number of moves that it has made.
  Examiner(Aim aim, std::uint64_t seed, std::function<void(int)> pause)
      : aim_(aim), random_(seed), pause_(std::move(pause)) {}

  // Must be called after each move.
  void look_at(const luzhanqi::Position& position) { position_ = position; }

  void tell(std::span<const luzhanqi::Event> events) override;
  [[nodiscard]] luzhanqi::Answer ask() override;

  // The ply, from 1, whose result came with the showing of that seat's flag; 0 if none did.
  [[nodiscard]] int flag_shown_at(luzhanqi::Seat owner) const {
    return flag_shown_at_[index_of(owner)];
  }

 private:
  [[nodiscard]] std::optional<luzhanqi::Move> hunting_move() const;
  [[nodiscard]] luzhanqi::Move idle_move();

  Aim aim_;
  sim::Random random_;
  std::function<void(int)> pause_;
  std::optional<luzhanqi::Position> position_;
  std::array<int, 2> flag_shown_at_{};
  int plies_ = 0;
};

}  // namespace check
