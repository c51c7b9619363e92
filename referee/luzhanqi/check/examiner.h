// The opponent in the games of a check: a Hunter in a seat.
#pragma once

#include <functional>

#include "referee/luzhanqi/check/hunt/hunter.h"
#include "referee/luzhanqi/participant.h"
#include "replays/luzhanqi/replay.h"

namespace check {

class Examiner final : public luzhanqi::Participant {
 public:
  // It sets up after the `player`, and sees how. `pause` is called before each
  // move, with the number of moves that it has made.
  Examiner(Hunter hunter, const luzhanqi::SeatRecord& player, std::function<void(int)> pause)
      : hunter_(std::move(hunter)), player_(player), pause_(std::move(pause)) {}

  // Must be called before each move.
  void look_at(const luzhanqi::Position& position) { position_ = position; }

  void tell(std::span<const luzhanqi::Event> /*events*/) override {}
  [[nodiscard]] luzhanqi::Answer ask() override;

 private:
  Hunter hunter_;
  const luzhanqi::SeatRecord& player_;
  std::function<void(int)> pause_;
  std::optional<luzhanqi::Position> position_;
  int moves_ = 0;
};

}  // namespace check
