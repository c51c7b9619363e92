#include "referee/luzhanqi/view/steps.h"

#include "replays/luzhanqi/ccgc_import.h"
#include "replays/luzhanqi/transcript.h"

namespace luzhanqi {

std::vector<Step> steps_of(const Replay& replay) {
  using Kind = StepMessage::Kind;
  std::vector<Step> steps(1 + (replay.faults.empty() ? replay.plies() : replay.ply_of_faults()));
  for (Utterance& utterance : utterances_of(replay)) {
    const Kind kind = utterance.from_player ? Kind::Said : Kind::Heard;
    steps.at(utterance.ply).messages.push_back({utterance.seat, kind, std::move(utterance.bytes)});
  }
  const auto note = [&](int ply, Seat seat, std::chrono::microseconds time,
                        const std::string& errors, Kind kind = Kind::Stderr) {
    if (ply > 0) steps[ply] = {seat, time, std::move(steps[ply].messages)};
    if (!errors.empty()) steps[ply].messages.push_back({seat, kind, errors});
  };
  for (const Seat seat : kSeats) note(0, seat, {}, replay.seat(seat).remarks.errors);
  for (int i = 0; i < replay.plies(); ++i) {
    note(i + 1, mover_of(i), replay.moves[i].time, replay.moves[i].remarks.errors);
  }
  for (const Fault& fault : replay.faults) {
    note(replay.ply_of_faults(), fault.seat, fault.time, fault.errors, Kind::Tail);
  }
  return steps;
}

std::string runnable_player(const Replay& replay, Seat seat) {
  const std::string& spec = replay.seat(seat).entrant.spec;
  return spec == kImportedSpec ? "" : spec;
}

}  // namespace luzhanqi
