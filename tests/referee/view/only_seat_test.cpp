// The data of a page of one seat is the same, byte for byte, whatever that seat cannot know.
#include <gmock/gmock.h>

#include <set>

#include "referee/castle/play_game.h"
#include "referee/castle/view/view.h"
#include "referee/luzhanqi/play_game.h"
#include "referee/luzhanqi/view/view.h"
#include "replays/castle/playback.h"
#include "sim/castle/generator.h"

namespace luzhanqi {
namespace {

// All that the seat is sent, if the moves are legal and their outcomes the recorded ones.
std::optional<std::string> heard_by(Seat seat, const Replay& replay) {
  Game game = replay.opening();
  Listener listener{seat};
  std::string heard;
  for (const MoveRecord& record : replay.moves) {
    if (game.result() || game.position().fault_of(record.move)) return std::nullopt;
    const Ply ply = game.play(record.move);
    if (ply.outcome != record.outcome) return std::nullopt;
    heard += default_dialect().write_events(game.events_for(seat, ply), listener);
  }
  return heard;
}

// Another game that would have sounded the same to the seat.
Replay twin_for(Seat seat, const Replay& replay, sim::Random& random) {
  const int other = index_of(opponent_of(seat));
  const auto heard = heard_by(seat, replay);
  Replay twin = replay;
  for (int attempt = 0; attempt < 200; ++attempt) {
    Replay changed = twin;
    auto& setup = *changed.seats[other].setup;
    std::swap(setup[random.below(kArmySize)], setup[random.below(kArmySize)]);
    const bool is_legal = make_setup(placements_of(setup)).index() == 0;
    if (is_legal && heard_by(seat, changed) == heard) twin = changed;
  }
  twin.seed += 1;
  twin.seats[other].entrant.spec = "/home/rival/player";
  twin.seats[other].remarks.errors = "my flag is on the left";
  for (std::size_t ply = other; ply < twin.moves.size(); ply += 2) {
    twin.moves[ply].time += std::chrono::seconds(1);
    twin.moves[ply].remarks = {"( spaced out )", "I move my marshal"};
  }
  return twin;
}

TEST(OnlySeat, LuzhanqiDataIsTheSameWhateverTheOpponentHides) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const Seat seat = kSeats[seed % 2];
    const Replay replay =
        play_game({{Entrant{"a", "builtin:rusher"}, Entrant{"b", "builtin:random"}},
                   {.rules = {.max_quiet = 6}},
                   seed});
    sim::Random random(seed);
    const Replay twin = twin_for(seat, replay, random);
    ASSERT_NE(twin.seat(opponent_of(seat)).setup, replay.seat(opponent_of(seat)).setup);
    const auto data = [&](const Replay& game, const std::string& source, Seat only) {
      return page_data(game, {source, seed < 2 ? 8U : 0U, number_of(only)}).text();
    };
    EXPECT_EQ(data(replay, "here.json", seat), data(twin, "there.json", seat)) << seed;
    EXPECT_NE(data(replay, "", opponent_of(seat)), data(twin, "", opponent_of(seat)));
  }
}

TEST(OnlySeat, HasNothingOfTheOpponentsForfeitButItsSummary) {
  Replay replay;
  sim::Random random(1);
  replay.seats[0].setup = random_setup(random);
  replay.result = {Seat::First, Reason::IllegalSetup};
  const auto data = [&](const char* rule, const char* army, int only) {
    replay.faults = {{Seat::Second, Reason::IllegalSetup, rule, army, {}, {}, army}};
    return page_data(replay, {.source = "game.json", .only_seat = only}).text();
  };
  EXPECT_EQ(data("one rule", "((A1 F))", 1), data("another", "((B6 B) (C6 9))", 1));
  EXPECT_THAT(data("one rule", "((A1 F))", 2),
              testing::AllOf(testing::HasSubstr("one rule"),
                             testing::Not(testing::HasSubstr("game.json"))));
}

}  // namespace
}  // namespace luzhanqi

namespace castle {
namespace {

Replay twin_for(int seat, Replay replay) {
  std::set<int> visited{replay.opening().world().beings[seat].room};
  for (Turn& turn : replay.turns) {
    if (turn.seat == seat) {
      visited.insert(turn.room);
    } else {
      turn.errors = "the frog is upstairs";
      turn.said += ' ';
      turn.time += std::chrono::seconds(1);
    }
  }
  for (int id = 0; id < std::ssize(replay.castle.rooms); ++id) {
    if (visited.contains(id)) continue;
    Room& room = replay.castle.rooms[id];
    room.purpose = "oubliette";
    room.position.x += 40;
    room.items.push_back({ItemKind::Treasure, "opals", 3});
  }
  replay.players[1 - seat].spec = "/home/rival/player";
  return replay;
}

TEST(OnlySeat, CastleDataIsTheSameWhateverLiesOutOfSight) {
  for (std::uint64_t seed = 7'000'000; seed < 7'000'006; ++seed) {
    const int seat = static_cast<int>(seed % 2);
    Replay replay{generate({.size = Size{2, 6, 6}}, seed),
                  {{"a", "builtin:dfs"}, {"b", "builtin:random"}},
                  {.rules = {.max_rounds = 25}},
                  seed};
    isolation::Isolation no_programs({}, {});
    play_game(replay, true, no_programs);
    const Replay twin = twin_for(seat, replay);
    const std::string data = page_data(replay, {.source = "a", .only_seat = seat + 1}).text();
    EXPECT_EQ(data, page_data(twin, {.source = "b", .only_seat = seat + 1}).text()) << seed;
    EXPECT_THAT(data, testing::Not(testing::HasSubstr(std::to_string(seed))));
    EXPECT_NE(page_data(replay, {}).text(), page_data(twin, {}).text());
  }
}

}  // namespace
}  // namespace castle
