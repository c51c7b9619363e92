#include "referee/arena/book_order.h"

#include <gtest/gtest.h>

#include <set>

#include "tests/referee/arena/simulation.h"

namespace arena {
namespace {

TEST(BookOrder, EachEntryHasEachSeatInEveryRoundAndNoTwoMeetAgainBeforeAllHaveMet) {
  for (const std::size_t entries : {1, 2, 3, 7}) {
    const BookOrder order(entries, 5);
    std::set<std::array<std::size_t, 2>> met;
    for (std::size_t round = 0; round < entries; ++round) {
      std::array<std::set<std::size_t>, 2> by_seat;
      for (std::size_t i = 0; i < entries; ++i) {
        const auto dealt = order.of_pair(round * entries + i);
        met.insert(dealt);
        for (const int seat : {0, 1}) by_seat[seat].insert(dealt[seat]);
      }
      EXPECT_EQ(by_seat[0].size(), entries);
      EXPECT_EQ(by_seat[1].size(), entries);
    }
    EXPECT_EQ(met.size(), entries * entries);
  }
}

// Players that never vary have only so many games as the book allows, however long they play.
TEST(BookOrder, ASmallBookThatRepeatsGivesNoFalseCertainty) {
  for (const int book : {2, 6}) {
    const test::TrueOdds odds{.elo = 30, .book = book};
    EXPECT_GT(test::simulate_coverage(odds, 400, 300), 0.92) << book;
    EXPECT_LT(test::simulate_sprt({30, 130}, odds, 300).passed, 0.06) << book;
  }
}

}  // namespace
}  // namespace arena
