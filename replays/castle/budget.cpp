#include "replays/castle/budget.h"

#include <array>
#include <cstdint>
#include <stdexcept>

#include "base/json.h"
#include "replays/castle/playback.h"

namespace castle {
namespace {

constexpr std::size_t kLongMessageBytes = std::size_t{32} << 20;  // Shared equally by the seats.
constexpr std::size_t kShortMessage = 64;  // So many bytes of each message are free of that share.
constexpr std::size_t kKeptOfFlood = 200;
// For the options, a run's summary, and the turn that ends the game.
constexpr std::size_t kFrameBytes = 8192;
// For a standing, and for last words: 4 KiB, of which each byte may need six.
constexpr std::size_t kSeatBytes = 28'000;
// In one turn or room, of which an event has six. A reader takes each of their lists at once.
constexpr std::size_t kMostValues = 400'000;
static_assert(kMostValues <= base::kMostItems);
constexpr std::size_t kMostEvents = kMostValues / 6;
constexpr std::string_view kErrorsCut = "[the replay has no room for more standard error]\n";

// As a JSON string, without its quotes.
std::size_t stored_size(std::string_view text) {
  static constexpr auto kSizes = [] {
    std::array<std::uint8_t, 256> sizes{};
    for (int c = 0; c < std::ssize(sizes); ++c) {
      const bool escaped = c == '"' || c == '\\' || c == '\n' || c == '\r' || c == '\t';
      sizes[c] = escaped ? 2 : c < ' ' ? 6 : c > '~' ? 3 : 1;
    }
    return sizes;
  }();
  std::size_t size = 0;
  for (const unsigned char c : text) size += kSizes[c];
  return size;
}

// The constants below are the keys, the punctuation and the longest numbers of each part.
std::size_t stored_size(const Room& room) {
  if (room.characteristics.size() + 4 * room.items.size() + 3 * room.characters.size() >
      kMostValues) {
    throw std::invalid_argument("the castle has a room that holds too much for a replay");
  }
  std::size_t size = 100 + stored_size(room.purpose);
  for (const std::string& text : room.characteristics) size += 3 + stored_size(text);
  for (const int door : room.doors) size += 14 * int{door >= 0} + 18 * int{door == kOutside};
  for (const Item& item : room.items) size += (item.has_value() ? 51 : 27) + stored_size(item.text);
  for (const Character& one : room.characters) size += 54 + stored_size(one.description);
  return size;
}

std::size_t stored_size(const Castle& castle) {
  std::size_t size = 11 * castle.starts.size();
  for (const Room& room : castle.rooms) size += stored_size(room);
  return size;
}

// Without its standard error.
std::size_t stored_size(const Turn& turn) {
  std::size_t size = 76 + stored_size(turn.said);
  if (!turn.fault.empty()) size += 36 + stored_size(turn.fault);
  if (!turn.events.empty()) size += 12 + 84 * turn.events.size();
  return size;
}

std::size_t room_for_turns(const Castle& castle, std::size_t other_bytes, std::size_t file_bytes) {
  const std::size_t taken = stored_size(castle) + kFrameBytes + other_bytes;
  if (taken < file_bytes) return file_bytes - taken;
  throw std::invalid_argument("the castle is too large: it leaves no room in a replay of " +
                              std::to_string(file_bytes >> 20) + " MiB");
}

std::size_t stored_size(const Team& team) {
  std::size_t size = 0;
  for (const Entrant& one : team) size += kSeatBytes + stored_size(one.name + one.spec);
  return size;
}

}  // namespace

Budget::Budget(const Replay& replay, std::size_t file_bytes)
    : bytes_left_(room_for_turns(replay.castle, stored_size(replay.players), file_bytes)),
      shares_left_(replay.players.size(), kLongMessageBytes / replay.players.size()) {}

Turn& Budget::record(Replay& replay, Game& game, Turn turn) {
  charge_message(game.to_move(), turn);
  take_turn(game, turn);
  if (const std::size_t size = stored_size(turn);
      size <= bytes_left_ && turn.events.size() <= kMostEvents) {
    bytes_left_ -= size;
    return replay.turns.emplace_back(std::move(turn));
  }
  // Only playing a turn shows how many events it has, so the one that does not fit is taken back.
  game = replay.opening();
  for (Turn earlier : replay.turns) take_turn(game, earlier);
  turn = {.fault = "the replay is full", .removal = Fate::RoundLimit};
  take_turn(game, turn);
  return replay.turns.emplace_back(std::move(turn));
}

void Budget::charge_message(int seat, Turn& turn) {
  const std::size_t cost = std::max(stored_size(turn.said), kShortMessage) - kShortMessage;
  if (turn.removal || cost <= shares_left_[seat]) {
    shares_left_[seat] -= std::min(cost, shares_left_[seat]);
    return;
  }
  turn = {.said = turn.said.substr(0, kKeptOfFlood),
          .fault = "it used up its share of a game's 32 MiB",
          .removal = Fate::Flood,
          .time = turn.time};
}

void Budget::trim_errors(Replay& replay) const {
  constexpr std::size_t kKeyBytes = 12;
  std::size_t left = bytes_left_;
  Seats cut = 0;
  for (Turn& turn : replay.turns) {
    const bool last_words =
        turn.room == kGone && is_removal(replay.result.standings[turn.seat].fate);
    if (turn.errors.empty() || last_words) continue;
    const std::size_t size = kKeyBytes + stored_size(turn.errors);
    if (cut == 0 && size <= left) {
      left -= size;
    } else {
      turn.errors = (cut & seat_bit(turn.seat)) == 0 ? kErrorsCut : "";
      cut |= seat_bit(turn.seat);
    }
  }
}

void require_recordable(const Castle& castle) {
  std::ignore = room_for_turns(castle, 0, base::kLargestFile);
}

}  // namespace castle
