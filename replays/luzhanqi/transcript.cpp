#include "replays/luzhanqi/transcript.h"
#include "replays/luzhanqi/ccgc_import.h"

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

class Transcript {
 public:
  explicit Transcript(const Replay& replay) : replay_(replay) {}

  void said(int ply, Seat seat, std::string bytes) {
    if (!bytes.empty()) utterances.push_back({ply, seat, true, std::move(bytes)});
  }
  void said(int ply, Seat seat, const Message& message, const Remarks& remarks) {
    const Dialect& dialect = *replay_.seat(seat).dialect;
    said(ply, seat, remarks.said.empty() ? dialect.write_message(message) : remarks.said);
  }
  void told(int ply, Seat seat, const std::vector<Event>& events) {
    std::string lines =
        replay_.seat(seat).dialect->write_events(events, listeners_[index_of(seat)]);
    if (!lines.empty()) utterances.push_back({ply, seat, false, std::move(lines)});
  }

  std::vector<Utterance> utterances;

 private:
  const Replay& replay_;
  std::array<Listener, 2> listeners_{{{Seat::First}, {Seat::Second}}};
};

void add_moves(Transcript& transcript, const Replay& replay) {
  Game game = replay.opening();
  for (const Seat seat : kSeats) transcript.told(0, seat, {Turn{Seat::First}});
  transcript.utterances.reserve(3 * replay.moves.size() + 16);
  for (std::vector<Event> events; const MoveRecord& record : replay.moves) {
    const Ply ply = game.play(record.move);
    transcript.said(game.plies(), ply.mover, seen_by(ply.mover, record.move), record.remarks);
    for (const Seat seat : kSeats) {
      game.list_events(seat, ply, events);
      transcript.told(game.plies(), seat, events);
    }
  }
}

}  // namespace

std::vector<Utterance> utterances_of(const Replay& replay) {
  Transcript transcript(replay);
  for (const Seat seat : kSeats) {
    const SeatRecord& record = replay.seat(seat);
    if (record.dialect->asks_name()) transcript.told(0, seat, {Greeting{seat}});
    if (record.owes_name()) continue;
    if (record.introduction)
      transcript.said(0, seat, Introduction{ccgc_text(*record.introduction)}, {});
    transcript.told(0, seat, {replay.start_for(seat)});
    if (record.setup) {
      transcript.said(0, seat, SetupMessage{placements_of(*record.setup)}, record.remarks);
    }
  }
  if (replay.began()) add_moves(transcript, replay);
  if (!replay.faults.empty()) {
    const int ply = replay.ply_of_faults();
    for (const Fault& fault : replay.faults) transcript.said(ply, fault.seat, fault.received);
    for (const Seat seat : kSeats) transcript.told(ply, seat, events_for_faults(replay, seat));
  }
  return std::move(transcript.utterances);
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
