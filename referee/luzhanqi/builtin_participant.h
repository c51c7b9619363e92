// A built-in player in a seat.
#pragma once

#include <memory>

#include "player/luzhanqi/player.h"
#include "referee/luzhanqi/participant.h"
#include "sim/luzhanqi/game_clock.h"

namespace luzhanqi {

class BuiltinParticipant final : public Participant {
 public:
  // Only a player that thinks by the clock has a `margin`, and can lose on time. For the others,
  // one seed must give one game however busy the machine is.
  explicit BuiltinParticipant(std::unique_ptr<Player> player,
                              std::optional<std::chrono::nanoseconds> margin = {})
      : player_(std::move(player)), margin_(margin) {}

  void tell(std::span<const Event> events) override;
  [[nodiscard]] Answer ask() override;

 private:
  void take_message(std::optional<Message>& message);

  std::unique_ptr<Player> player_;
  std::optional<std::chrono::nanoseconds> margin_;
  Start start_{};
  GameClock clock_;
  bool has_set_up_ = false;
};

}  // namespace luzhanqi
