#include "referee/castle/view/tracks.h"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "referee/castle/play_game.h"
#include "replays/castle/playback.h"
#include "sim/castle/generator.h"

namespace castle {
namespace {

nlohmann::json beings_tracked(const Replay& replay, int far_stride) {
  Game game = replay.opening();
  Tracks tracks(game, far_stride);
  int step = 0;
  for (Turn turn : replay.turns) {
    const int room = game.world().beings[turn.seat].room;
    take_turn(game, turn);
    tracks.update(++step, room);
  }
  viewer::PageData page(nlohmann::json{{"unit", "turn"}});
  tracks.write(page);
  return nlohmann::json::parse(page.text())["beings"];
}

int room_at(const nlohmann::json& being, int step) {
  int room = kGone;
  for (const nlohmann::json& state : being["track"]) {
    if (state[0] <= step) room = state[1];
  }
  return room;
}

TEST(CastleTracks, ThinningDistantResidentsLeavesEachPlayersRoomExact) {
  Replay replay{generate({.size = Size{1, 15, 15}}, 1),
                {{"a", "builtin:random"}, {"b", "builtin:dfs"}},
                {.rules = {.max_rounds = 150}},
                1};
  isolation::Isolation no_programs({}, {});
  play_game(replay, true, no_programs);
  EXPECT_EQ(far_stride_for(replay), 1);
  const nlohmann::json exact = beings_tracked(replay, 1);
  const nlohmann::json thinned = beings_tracked(replay, 1000);
  EXPECT_LT(thinned.dump().size(), exact.dump().size() * 9 / 10);
  int meetings = 0;
  for (int step = 0; step <= std::ssize(replay.turns); ++step) {
    for (const int room : {room_at(exact[0], step), room_at(exact[1], step)}) {
      for (std::size_t id = 2; id < exact.size() && room >= 0; ++id) {
        const bool met = room_at(exact[id], step) == room;
        ASSERT_EQ(room_at(thinned[id], step) == room, met) << "step " << step;
        meetings += met ? 1 : 0;
      }
    }
  }
  EXPECT_GT(meetings, 0);
}

}  // namespace
}  // namespace castle
