#include "replays/luzhanqi/transcript.h"

namespace luzhanqi {
namespace {

std::optional<Event> refusal_of(const Fault& fault, const Replay& replay) {
  if (fault.reason == Reason::IllegalMove) {
    const Move move = fault.attempt.value();
    return MoveRefused{seen_by(fault.seat, move),
                       game_after(replay, replay.plies()).position().fault_of(move).value()};
  }
  if (fault.reason != Reason::IllegalSetup && fault.reason != Reason::BadMessage) return {};
  if (replay.began()) return MoveRefused{std::nullopt, MoveFault::Malformed};
  return SetupRefused{};
}

class Minutes {
 public:
  explicit Minutes(const Replay& replay) : replay_(replay) {}

  void said(int ply, Seat seat, std::string bytes) {
    if (!bytes.empty()) utterances.push_back({ply, seat, true, std::move(bytes)});
  }
  void said(int ply, Seat seat, const Message& message, const Remarks& remarks) {
    const Dialect& dialect = *replay_.seat(seat).dialect;
    said(ply, seat, remarks.said.empty() ? dialect.write_message(message) : remarks.said);
  }
  void told(int ply, Seat seat, const std::vector<Event>& events) {
    std::string lines = lines_for(events, *replay_.seat(seat).dialect);
    if (!lines.empty()) utterances.push_back({ply, seat, false, std::move(lines)});
  }

  std::vector<Utterance> utterances;

 private:
  const Replay& replay_;
};

void minute_moves(Minutes& minutes, const Replay& replay) {
  Game game = replay.opening();
  for (const Seat seat : kSeats) minutes.told(0, seat, {Turn{Seat::First}});
  for (const MoveRecord& record : replay.moves) {
    const Ply ply = game.play(record.move);
    minutes.said(game.plies(), ply.mover, seen_by(ply.mover, record.move), record.remarks);
    for (const Seat seat : kSeats) minutes.told(game.plies(), seat, game.events_for(seat, ply));
  }
}

}  // namespace

std::vector<Utterance> utterances_of(const Replay& replay) {
  Minutes minutes(replay);
  for (const Seat seat : kSeats) {
    const SeatRecord& record = replay.seat(seat);
    minutes.told(0, seat, {replay.start_for(seat)});
    if (record.setup) {
      minutes.said(0, seat, SetupMessage{placements_of(*record.setup)}, record.remarks);
    }
  }
  if (replay.began()) minute_moves(minutes, replay);
  if (!replay.faults.empty()) {
    const int ply = replay.ply_of_faults();
    for (const Fault& fault : replay.faults) minutes.said(ply, fault.seat, fault.received);
    for (const Seat seat : kSeats) minutes.told(ply, seat, events_for_faults(replay, seat));
  }
  return std::move(minutes.utterances);
}

std::string transcript_of(const Replay& replay, Seat seat) {
  std::string lines;
  for (const Utterance& utterance : utterances_of(replay)) {
    if (utterance.seat == seat && !utterance.from_player) lines += utterance.bytes;
  }
  return lines;
}

Game game_after(const Replay& replay, int plies) {
  Game game = replay.opening();
  while (game.plies() < plies) game.play(replay.moves.at(game.plies()).move);
  return game;
}

std::string lines_for(std::span<const Event> events, const Dialect& dialect) {
  std::string lines;
  for (const Event& event : events) {
    const std::string line = dialect.write_event(event);
    if (!line.empty()) lines.append(line).push_back('\n');
  }
  return lines;
}

std::vector<Event> events_for_faults(const Replay& replay, Seat seat) {
  std::vector<Event> events;
  for (const Fault& fault : replay.faults) {
    if (fault.seat != seat) continue;
    if (const auto refusal = refusal_of(fault, replay)) events.push_back(*refusal);
  }
  events.emplace_back(End{replay.result.winner});
  return events;
}

}  // namespace luzhanqi
