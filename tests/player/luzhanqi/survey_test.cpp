#include "player/luzhanqi/network/survey.h"

#include <gtest/gtest.h>

#include "player/luzhanqi/network/features.h"
#include "tests/player/luzhanqi/table.h"

namespace luzhanqi {
namespace {

// At the start, with a colonel on C6 and a general on C5, facing what is believed to be a
// brigadier.
Perception standoff() {
  return perception_sure_of({square_at("C7"), Rank::Brigadier}, {{square_at("C6"), Rank::Colonel},
                                                                 {square_at("C5"), Rank::General},
                                                                 {square_at("A5"), Rank::Bomb}});
}

TEST(Survey, RegardsAPieceByHowItsRankCompares) {
  const Perception perception = standoff();
  const Survey survey(perception);
  const auto regard = [&](const char* square, const char* other) {
    return survey.matchups.regard(survey.row_at[square_at(square).index()],
                                  survey.row_at[square_at(other).index()]);
  };
  EXPECT_EQ(regard("C6", "C7"), 0);
  EXPECT_EQ(regard("C5", "C7"), kRegards - 1);
  EXPECT_EQ(regard("C7", "C5"), 0);
  EXPECT_EQ(regard("C5", "C6"), 0);
  EXPECT_EQ(regard("C6", "C5"), 1);
  EXPECT_EQ(regard("C6", "A5"), 3);
}

TEST(Survey, FindsPerilOnlyWhereAStrongerPieceCouldAttack) {
  const Perception perception = standoff();
  const Survey survey(perception);
  EXPECT_TRUE(square_at("C6").in(survey.matchups.imperilled()));
  EXPECT_FALSE(square_at("C6").in(survey.matchups.perils(Rank::General)));
  EXPECT_EQ(survey.matchups.perils(Rank::Engineer) & kCamps, 0);
  // The general covers the colonel, who is no danger himself.
  EXPECT_TRUE(square_at("C6").in(survey.matchups.enemy_perils(square_at("C7"))));
  EXPECT_FALSE(square_at("C7").in(survey.matchups.enemy_perils(square_at("C7"))));
}

TEST(Features, NameOnlyRelationsThatTheNetworkHas) {
  const auto features = std::make_unique<Features>();
  for (int plies = 0; plies < 300; plies += 5) {
    describe(scene_after(plies, plies).mover.perception, true, Instructions::Portable, *features);
    const auto expect_below = [&](const auto& edges, std::size_t rows, int relations) {
      for (const Edges::Edge edge : std::span(edges.all.data(), edges.ends[rows - 1])) {
        ASSERT_LT(edge.other, features->piece_count());
        ASSERT_LT(edge.relation, relations);
      }
    };
    expect_below(features->piece_edges, features->piece_count(), kPieceRelations);
    expect_below(features->move_edges, features->move_count, kMoveRelations);
  }
}

}  // namespace
}  // namespace luzhanqi
