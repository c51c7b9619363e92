#include "referee/luzhanqi/builtin_participant.h"

#include <utility>

#include "referee/host/interrupt.h"

namespace luzhanqi {

void BuiltinParticipant::tell(std::span<const Event> events) {
  for (const Event& event : events) {
    if (const auto* start = std::get_if<Start>(&event)) {
      start_ = *start;
    } else if (has_set_up_) {
      player_->hear(event);
    }
  }
}

Answer BuiltinParticipant::ask() {
  const auto began = std::chrono::steady_clock::now();
  Answer answer{{{}, next_message(), {}}};
  answer.time = std::chrono::steady_clock::now() - began;
  if (host::interrupted()) answer.failure = Reason::Interrupted;
  return answer;
}

Message BuiltinParticipant::next_message() {
  if (!std::exchange(has_set_up_, true)) {
    return SetupMessage{placements_of(player_->set_up(start_.seat))};
  }
  if (const auto move = player_->choose(start_.time_per_move)) return *move;
  return Resignation{};
}

}  // namespace luzhanqi
