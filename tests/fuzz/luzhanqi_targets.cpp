#include <algorithm>
#include <sstream>

#include "replays/luzhanqi/format.h"
#include "replays/luzhanqi/transcript.h"
#include "replays/luzhanqi/verdict_text.h"
#include "sim/luzhanqi/knowledge.h"
#include "sim/luzhanqi/message_reader.h"
#include "tests/fuzz/targets.h"

namespace fuzz {
namespace {

using namespace luzhanqi;

// Up to the first fault, which would end a game.
std::vector<Reading> read_in_pieces(std::string_view bytes, const Dialect& dialect,
                                    std::size_t piece) {
  MessageReader reader(dialect);
  std::vector<Reading> readings;
  for (std::size_t start = 0; start < bytes.size(); start += piece) {
    reader.feed(bytes.substr(start, piece));
    while (std::optional<Reading> reading = reader.next()) {
      if (!readings.emplace_back(std::move(*reading)).message) return readings;
    }
  }
  return readings;
}

void check_reading(const Reading& reading, const Dialect& dialect) {
  if (!reading.message) {
    const auto is_plain = [](char letter) { return letter >= ' ' && letter <= '~'; };
    require(
        !reading.fault.empty() && std::all_of(reading.fault.begin(), reading.fault.end(), is_plain),
        "a fault is explained in plain ASCII");
    return;
  }
  const std::vector<Reading> again =
      read_in_pieces(dialect.write_message(*reading.message), dialect, kMaxMessageBytes);
  require(again.size() == 1 && again[0].message == reading.message, "a message reads back");
  if (const auto* setup = std::get_if<SetupMessage>(&*reading.message)) {
    const bool legal = std::holds_alternative<Setup>(make_setup(setup->placements));
    require(!legal || setup->placements.size() == kArmySize, "a legal set-up is a whole army");
  }
}

bool listen_to(std::string_view bytes, const Dialect& dialect, Seat seat) {
  sim::Random random(1);
  Knowledge knowledge(seat, random_setup(random));
  bool understood = false;
  std::istringstream lines{std::string(bytes)};
  for (std::string line; std::getline(lines, line);) {
    const Listener listener{seat, knowledge.to_move()};
    const std::optional<Event> event = dialect.read_event(line, listener);
    if (!event) continue;
    understood = true;
    require(dialect.read_event(dialect.write_event(*event), listener) == event,
            "a line reads back");
    knowledge.hear(*event);
    for (const Move move : knowledge.legal_moves()) {
      require(side_of(knowledge.arrangement().piece_at(move.from)) == kNear, "it moves its own");
    }
  }
  return understood;
}

}  // namespace

bool player_messages(std::string_view bytes) {
  bool understood = false;
  for (const Dialect* dialect : {&cs4500(), &cs5500()}) {
    const std::vector<Reading> readings = read_in_pieces(bytes, *dialect, bytes.size());
    require(read_in_pieces(bytes, *dialect, 1 + bytes.size() % 7) == readings,
            "any split reads the same");
    for (const Reading& reading : readings) check_reading(reading, *dialect);
    understood |= !readings.empty() && readings.front().message;
  }
  return understood;
}

bool referee_lines(std::string_view bytes) {
  const Seat seat = kSeats[bytes.size() % 2];
  const bool understood = listen_to(bytes, cs4500(), seat);
  return listen_to(bytes, cs5500(), seat) || understood;
}

bool replay(std::string_view bytes) {
  Replay record;
  try {
    record = read_replay({bytes, "input"});
  } catch (const base::FormatError&) {
    return false;
  }
  require(read_replay({to_text(record), "output"}) == record, "a replay reads back");
  const std::string words = headline(record) + explain_faults(record);
  require(words.find('\x1b') == std::string::npos, "a verdict is safe for a terminal");
  for (const Seat seat : kSeats) {
    const std::string transcript = transcript_of(record, seat);
    require(transcript.empty() || transcript.ends_with('\n'), "a transcript is whole lines");
  }
  return true;
}

}  // namespace fuzz
