#include "sim/luzhanqi/listener.h"

namespace luzhanqi {

void Listener::hear(const Event& event) {
  if (const auto* start = std::get_if<Start>(&event)) seat = start->seat;
  if (const auto* turn = std::get_if<Turn>(&event)) to_move = turn->seat;
  if (const auto* flag = std::get_if<FlagShown>(&event); flag != nullptr && flag->owner != seat) {
    enemy_flag = flag->square;
  }
  if (std::holds_alternative<SetupRefused>(event)) setup_refused = true;
  const auto* result = std::get_if<MoveResult>(&event);
  if (result == nullptr) return;
  last_result = *result;
  if (loses_marshal(*result)) own_marshal.reset();
  if (own_marshal == result->move.from) own_marshal = result->move.to;
}

void Listener::say(const Message& message) {
  if (const auto* move = std::get_if<Move>(&message)) last_attempt = *move;
  const auto* setup = std::get_if<SetupMessage>(&message);
  if (setup == nullptr) return;
  for (const auto& [square, rank] : setup->placements) {
    if (rank == Rank::Flag) own_flag = square;
    if (rank == Rank::FieldMarshal) own_marshal = square;
  }
}

bool Listener::loses_marshal(const MoveResult& result) const {
  return result.mover == seat ? own_marshal == result.move.from && removes_attacker(result.outcome)
                              : own_marshal == result.move.to && removes_defender(result.outcome);
}

}  // namespace luzhanqi
