// A built-in player in a seat.
#pragma once

#include <memory>

#include "player/luzhanqi/player.h"
#include "referee/luzhanqi/participant.h"

namespace luzhanqi {

// Its moves are timed, but it never loses on time: on a node budget, one seed must give one game
// however busy the machine is.
class BuiltinParticipant final : public Participant {
 public:
  explicit BuiltinParticipant(std::unique_ptr<Player> player) : player_(std::move(player)) {}

  void tell(std::span<const Event> events) override;
  [[nodiscard]] Answer ask() override;

 private:
  [[nodiscard]] Message next_message();

  std::unique_ptr<Player> player_;
  Start start_{};
  bool has_set_up_ = false;
};

}  // namespace luzhanqi
