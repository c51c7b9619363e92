#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "referee/castle/view/view.h"
#include "referee/castle/view/words.h"
#include "replays/castle/format.h"
#include "replays/castle/playback.h"
#include "replays/castle/verdict_text.h"
#include "sim/castle/furnishing.h"

namespace castle {
namespace {

constexpr std::string_view kMapKey =
    "1-9 @ players  F frog  D dragon  c character  n note  i item  . explored  o unexplored\n"
    "^ v X stairs up, down, both  * way out\n";

// What is in a room is drawn only if it is `in_sight`.
char room_symbol(const World& world, int room, bool explored, bool in_sight) {
  char symbol = explored ? '.' : 'o';
  if (!in_sight) return symbol;
  const auto show = [&](char other) {
    constexpr std::string_view kByImportance = "o.incDF@987654321";
    if (kByImportance.find(other) > kByImportance.find(symbol)) symbol = other;
  };
  for (const Item& item : world.items[room]) {
    show(item.kind == ItemKind::Frog ? 'F' : is_written_on(item) ? 'n' : 'i');
  }
  for (const int id : world.occupants(room)) {
    if (world.is_player(id)) show(id < 9 ? static_cast<char>('1' + id) : '@');
    show(world.beings[id].character.species == Species::Dragon ? 'D' : 'c');
  }
  return symbol;
}

// Each room takes four columns and two lines, with its doors between it and the next. To a player
// a way out looks like any other door.
void draw_room(std::vector<std::string>& lines, const Room& room, Point origin, char symbol,
               bool marks_ways_out) {
  const Point centre{4 * (room.position.x - origin.x) + 1, 2 * (room.position.y - origin.y) + 1};
  const auto put = [&](int right, int down, char mark) {
    const std::size_t row = centre.y + down;
    const std::size_t column = centre.x + right;
    lines.resize(std::max(lines.size(), row + 1));
    lines[row].resize(std::max(lines[row].size(), column + 1), ' ');
    lines[row][column] = mark;
  };
  const auto door = [&](Direction exit, int right, int down, char mark) {
    if (room.door(exit) != kNoDoor)
      put(right, down, marks_ways_out && room.door(exit) == kOutside ? '*' : mark);
  };
  put(0, 0, symbol);
  door(Direction::North, 0, -1, '|');
  door(Direction::South, 0, 1, '|');
  door(Direction::West, -1, 0, '-');
  door(Direction::East, 1, 0, '-');
  door(Direction::East, 2, 0, '-');
  door(Direction::Up, 1, 0, '^');
  door(Direction::Down, 1, 0, room.door(Direction::Up) == kNoDoor ? 'v' : 'X');
}

// `seat` is from 1, or 0 for everything.
std::string floors_text(const World& world, const std::vector<bool>& explored, int seat) {
  const std::vector<Room>& rooms = world.castle().rooms;
  Point origin{kMaxCoordinate, kMaxCoordinate};
  for (int id = 0; id < std::ssize(rooms); ++id) {
    if (seat > 0 && !explored[id]) continue;
    origin = {std::min(origin.x, rooms[id].position.x), std::min(origin.y, rooms[id].position.y)};
  }
  std::map<int, std::vector<std::string>> floors;
  for (int id = 0; id < std::ssize(rooms); ++id) {
    if (seat > 0 && !explored[id]) continue;
    const bool in_sight = seat == 0 || world.beings[seat - 1].room == id;
    draw_room(floors[rooms[id].position.floor], rooms[id], origin,
              room_symbol(world, id, explored[id], in_sight), seat == 0);
  }
  std::string text;
  for (const auto& [floor, lines] : floors) {
    text += fmt::format("Floor {}\n", floor);
    for (const std::string& line : lines) text += line + '\n';
    text += '\n';
  }
  return text.append(kMapKey);
}

}  // namespace

std::string position_text(const base::Document& document, const view::Request& request) {
  const Replay replay = read_replay(document);
  const int last = static_cast<int>(replay.turns.size());
  const int step = request.step.value_or(last);
  if (step > last) throw std::invalid_argument(fmt::format("--ply: the last turn is {}", last));
  require_seat(replay, request.seat);

  Game game = replay.opening();
  const World& world = game.world();
  std::vector<bool> explored(replay.castle.rooms.size());
  const auto is_shown = [&](int seat) { return request.seat == 0 || request.seat == seat + 1; };
  const auto explore = [&](int seat) {
    if (is_shown(seat) && world.beings[seat].room >= 0) explored[world.beings[seat].room] = true;
  };
  for (int seat = 0; seat < world.players(); ++seat) explore(seat);
  std::string story;
  for (int i = 0; i < step; ++i) {
    Turn turn = replay.turns[i];
    const bool told = i + 1 == step && is_shown(turn.seat);
    if (told) {
      story = to_xml(game.prompt(turn.seat)) + turn.said + "\n\n" +
              turn_words(replay.castle, turn, world.beings[turn.seat]).sentence.english() + '\n';
    }
    take_turn(game, turn);
    explore(turn.seat);
    for (const Event& event : turn.events) {
      if (told && request.seat == 0) story += "Then " + event_words(world, event).english() + '\n';
    }
  }
  return fmt::format("Turn {} of {}\n\n{}\n{}{}", step, last,
                     floors_text(world, explored, request.seat), base::printable_lines(story),
                     step == last ? headline(replay) + '\n' : "");
}

}  // namespace castle
