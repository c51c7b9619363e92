#include "referee/luzhanqi/view/steps.h"

#include "base/text.h"
#include "referee/view/game_page.h"
#include "replays/luzhanqi/ccgc_import.h"
#include "replays/luzhanqi/transcript.h"

namespace luzhanqi {

std::vector<Step> steps_of(const Replay& replay) {
  using Kind = StepMessage::Kind;
  std::vector<Step> steps(1 + (replay.faults.empty() ? replay.plies() : replay.ply_of_faults()));
  for (Step& step : steps) step.messages.reserve(3);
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
    steps[i + 1].is_fight = replay.moves[i].outcome != Outcome::Move;
  }
  for (const Fault& fault : replay.faults) {
    note(replay.ply_of_faults(), fault.seat, fault.time, fault.errors, Kind::Tail);
  }
  return steps;
}

void write_step(base::JsonWriter& out, const Step& step, const view::Request& request,
                const Rewording& reword) {
  constexpr std::array<std::string_view, 4> kKinds{"said", "heard", "stderr", "tail"};
  out.member("seat", step.seat ? number_of(*step.seat) : 0);
  if (step.is_fight) out.member("fight", true);
  out.key("messages").open_list();
  for (const auto& [seat, kind, bytes] : step.messages) {
    if (!request.tells_of(number_of(seat))) continue;
    std::string text = base::printable_lines(bytes);
    if (reword) reword(seat, text);
    view::write_message(out, number_of(seat), kKinds.at(static_cast<int>(kind)), text);
  }
  out.close_list();
}

std::optional<std::chrono::microseconds> time_told(const Step& step, const view::Request& request) {
  if (!step.seat || !request.tells_of(number_of(*step.seat))) return std::nullopt;
  return step.time;
}

std::string runnable_player(const Replay& replay, Seat seat) {
  const std::string& spec = replay.seat(seat).entrant.spec;
  return spec == kImportedSpec ? "" : spec;
}

}  // namespace luzhanqi
