#include "referee/luzhanqi/builtin_participant.h"

#include <unistd.h>

#include <utility>

#include "referee/host/clock.h"
#include "referee/host/core_wait.h"
#include "referee/host/interrupt.h"
#include "replays/luzhanqi/verdict_text.h"

namespace luzhanqi {

void BuiltinParticipant::tell(std::span<const Event> events) {
  for (const Event& event : events) {
    if (const auto* start = std::get_if<Start>(&event)) {
      start_ = *start;
      clock_ = GameClock(start_);
    } else if (has_set_up_) {
      player_->hear(event);
    }
  }
}

Answer BuiltinParticipant::ask() {
  const bool is_held = margin_ && has_set_up_;
  const auto waited_before =
      is_held ? host::time_without_core(gettid()) : std::chrono::nanoseconds();
  Answer answer;
  const auto began = host::Clock::now();
  take_message(answer.received.message);
  answer.time = host::Clock::now() - began;
  if (is_held) {
    const auto taken = answer.time - (host::time_without_core(gettid()) - waited_before);
    if (taken > clock_.limit() + *margin_) {
      answer.failure = Reason::Timeout;
      answer.received = {{}, std::nullopt, move_due_text(clock_, *margin_)};
    }
    clock_.charge(taken);
  }
  if (host::interrupted()) answer.failure = Reason::Interrupted;
  return answer;
}

void BuiltinParticipant::take_message(std::optional<Message>& message) {
  if (!std::exchange(has_set_up_, true)) {
    message.emplace(SetupMessage{placements_of(player_->set_up(start_))});
  } else if (const auto move = player_->choose(start_.time_per_move)) {
    message.emplace(*move);
  } else {
    message.emplace(Resignation{});
  }
}

}  // namespace luzhanqi
