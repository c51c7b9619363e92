#include <algorithm>
#include <sstream>

#include "replays/luzhanqi/format.h"
#include "replays/luzhanqi/transcript.h"
#include "replays/luzhanqi/verdict_text.h"
#include "sim/luzhanqi/knowledge.h"
#include "sim/luzhanqi/message_reader.h"
#include "tests/fuzz/targets.h"
#include "tests/support/loop_bound.h"

namespace fuzz {
namespace {

using namespace luzhanqi;

// Up to the first fault, which would end a game.
std::vector<Received> read_in_pieces(std::string_view bytes, const Dialect& dialect,
                                     std::size_t piece) {
  MessageReader reader(dialect);
  std::vector<Received> all_received;
  for (std::size_t start = 0; start < bytes.size(); start += piece) {
    reader.feed(bytes.substr(start, piece));
    for (test::LoopBound bound(bytes.size()); std::optional<Received> received = reader.next();
         bound.count()) {
      if (!all_received.emplace_back(std::move(*received)).message) return all_received;
    }
  }
  return all_received;
}

void check_received(const Received& received, const Dialect& dialect) {
  if (!received.message) {
    const auto is_plain = [](char letter) { return letter >= ' ' && letter <= '~'; };
    require(!received.fault.empty() &&
                std::all_of(received.fault.begin(), received.fault.end(), is_plain),
            "a fault is explained in plain ASCII");
    return;
  }
  const std::vector<Received> again =
      read_in_pieces(dialect.write_message(*received.message), dialect, kMaxMessageBytes);
  require(again.size() == 1 && again[0].message == received.message, "a message reads back");
  if (const auto* setup = std::get_if<SetupMessage>(&*received.message)) {
    const bool legal = std::holds_alternative<Setup>(make_setup(setup->placements));
    require(!legal || setup->placements.size() == kArmySize, "a legal set-up is a whole army");
  }
}

bool listen_to(std::string_view bytes, const Dialect& dialect, Seat seat) {
  sim::Random random(1);
  Knowledge knowledge(seat, random_setup(random));
  bool understood = false;
  Listener listener{seat};
  listener.say(SetupMessage{placements_of(knowledge.setup())});
  std::istringstream lines{std::string(bytes)};
  for (std::string line; std::getline(lines, line);) {
    const std::vector<Event> events = dialect.read_events(line, listener);
    if (events.empty()) continue;
    understood = true;
    const Listener before = listener;
    std::string written = dialect.write_events(events, listener);
    if (!written.empty()) written.pop_back();
    require(dialect.read_events(written, before) == events, "a line reads back");
    for (const Event& event : events) knowledge.hear(event);
    for (const Move move : knowledge.legal_moves()) {
      require(side_of(knowledge.arrangement().piece_at(move.from)) == kNear, "it moves its own");
    }
  }
  return understood;
}

}  // namespace

bool player_messages(std::string_view bytes) {
  bool understood = false;
  for (const Dialect* dialect : all_dialects()) {
    const std::vector<Received> all_received = read_in_pieces(bytes, *dialect, bytes.size());
    require(read_in_pieces(bytes, *dialect, 1 + bytes.size() % 7) == all_received,
            "any split reads the same");
    for (const Received& received : all_received) check_received(received, *dialect);
    understood |= !all_received.empty() && all_received.front().message;
  }
  return understood;
}

bool referee_lines(std::string_view bytes) {
  const Seat seat = kSeats[bytes.size() % 2];
  bool understood = false;
  for (const Dialect* dialect : all_dialects()) understood |= listen_to(bytes, *dialect, seat);
  return understood;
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
