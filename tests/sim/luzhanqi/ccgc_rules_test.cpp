// The rules of the CCGC: the games that its platform logged, and the cases that no log has.
#include <gtest/gtest.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "sim/luzhanqi/endings.h"
#include "sim/luzhanqi/knowledge.h"
#include "sim/luzhanqi/message_reader.h"
#include "tests/sim/luzhanqi/playout.h"
#include "tests/support/paths.h"

namespace luzhanqi {
namespace {

// The log's notation, in which row 12 is A and column A is 0.
Square logged_square(std::string_view text) { return {text[1] - '0', 'L' - text[0]}; }

void follow_logged_game(const nlohmann::json& log, int& plies) {
  const auto setup = [&](int seat) {
    return std::get<Setup>(parse_setup(log["setups"][seat].get<std::string>()));
  };
  Game game({setup(0), setup(1)}, kCcgcRules);
  for (const auto& text : log["moves"]) {
    const Move move = seen_by(game.to_move(), move_of(text.get<std::string>()));
    ASSERT_FALSE(game.result() || game.position().fault_of(move)) << text;
    const Outcome outcome = game.play(move).outcome;
    ASSERT_EQ(name_of(outcome == Outcome::Flag ? Outcome::Win : outcome),
              log["outcomes"][game.plies() - 1].get<std::string>());
    ++plies;
  }
  if (log["reason"] == "quiet-limit") {
    ASSERT_FALSE(game.result());
    const std::string last = log["unanswered"];
    const std::string squares = last.substr(last.size() - 4);
    game.play(
        seen_by(game.to_move(), Move{logged_square(squares), logged_square(squares.substr(2))}));
  }
  const bool ends_on_board =
      log["reason"] == "flag" || log["reason"] == "no-moves" || log["reason"] == "quiet-limit";
  ASSERT_EQ(game.result().has_value(), ends_on_board);
  if (!ends_on_board) return;
  EXPECT_EQ(name_of(game.result()->reason), log["reason"].get<std::string>());
  EXPECT_EQ(number_of(game.result()->winner.value()), log["winner"]);
}

TEST(CcgcRules, GiveEveryOutcomeAndEndingThatThePlatformLogged) {
  const auto shared = test::source_path("../shared/luzhanqi");
  if (!exists(shared)) GTEST_SKIP() << "skipped: the platform's logs are not at " << shared;
  std::ifstream file(shared / "ccgc-games.jsonl");
  ASSERT_TRUE(file);
  int plies = 0;
  int number = 0;
  for (std::string line; std::getline(file, line); ++number) {
    SCOPED_TRACE(number);
    const auto log = nlohmann::json::parse(line);
    if (!log["setups"][1].is_null()) follow_logged_game(log, plies);
  }
  EXPECT_EQ(plies, 2005);
}

TEST(CcgcRules, ALandmineSurvivesAllButAnEngineerOrABomb) {
  EXPECT_EQ(kCcgcRules.fights(Rank::Lieutenant, Rank::Landmine), Outcome::Loss);
  EXPECT_EQ(kCcgcRules.fights(Rank::FieldMarshal, Rank::Landmine), Outcome::Loss);
  EXPECT_EQ(kCcgcRules.fights(Rank::Engineer, Rank::Landmine), Outcome::Win);
  EXPECT_EQ(kCcgcRules.fights(Rank::Bomb, Rank::Landmine), Outcome::Tie);
}

// Both flags on B1 and landmines on A2, and no other pieces but player 1's bomb, which is `there`.
Position lone_bomb(const char* there) {
  sim::Random random(1);
  const Setup setup = complete_setup(std::vector<Placement>{{square_at("B1"), Rank::Flag},
                                                            {square_at("A2"), Rank::Landmine},
                                                            {square_at("C3"), Rank::Bomb}},
                                     random);
  Arrangement board;
  const Bitboard kept = square_at("B1").bit() | square_at("A2").bit() | square_at("C3").bit() |
                        square_at("D12").bit() | square_at("E11").bit();
  for (const Square square : Squares(board.occupied() & ~kept))
    board.apply({square, square}, Outcome::Loss);
  board.apply({square_at("C3"), square_at(there)}, Outcome::Move);
  return {{setup, setup}, kCcgcRules.fights, board};
}

std::optional<Result> result_of_move(Position position, const char* move, const Rules& rules) {
  const Ply ply = position.play(move_of(move));
  return result_after(rules, ply, position, 0, 1);
}

TEST(CcgcRules, ABombThatTakesTheFlagTiesAndWinsEvenAsTheLastMobilePiece) {
  EXPECT_EQ(lone_bomb("D11").play(move_of("D11 D12")).outcome, Outcome::Tie);
  EXPECT_EQ(result_of_move(lone_bomb("D11"), "D11 D12", kCcgcRules),
            (Result{Seat::First, Reason::Flag}));
}

TEST(CcgcRules, TheGameIsDrawnOnlyIfNeitherPlayerCanMove) {
  const Result won{Seat::First, Reason::NoMoves};
  EXPECT_EQ(result_of_move(lone_bomb("D11"), "D11 E11", kCcgcRules),
            (Result{std::nullopt, Reason::NoMoves}));
  EXPECT_EQ(result_of_move(lone_bomb("D11"), "D11 C11", kCcgcRules), won);
  EXPECT_EQ(result_of_move(lone_bomb("D11"), "D11 E11", kCourseRules), won);
}

// Both players step to and fro, in their own frames.
Game after_shuffling(int plies, const Rules& rules) {
  sim::Random random(1);
  const Setup setup = complete_setup(
      std::vector<Placement>{{square_at("C3"), Rank::Captain}, {square_at("A6"), Rank::Major}},
      random);
  Game game({setup, setup}, rules);
  while (game.plies() < plies && !game.result()) {
    game.play(seen_by(game.to_move(), move_of(game.plies() % 4 < 2 ? "C3 C4" : "C4 C3")));
  }
  return game;
}

TEST(CcgcRules, The31stQuietPlyLosesButAnAttackThenIsSafe) {
  EXPECT_EQ(after_shuffling(31, kCcgcRules).result(), (Result{Seat::Second, Reason::QuietLimit}));
  Game game = after_shuffling(30, kCcgcRules);
  ASSERT_FALSE(game.result());
  game.play(move_of("A6 A7"));
  EXPECT_FALSE(game.result());
}

TEST(CcgcRules, RepetitionNeverDraws) {
  Rules rules = kCcgcRules;
  rules.max_quiet = 0;
  EXPECT_FALSE(after_shuffling(200, rules).result());
}

TEST(CcgcRules, DeductionsNeverRuleOutTheTruth) {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const auto setups = random_setups(seed);
    Game game(setups, kCcgcRules);
    Knowledge knowledge(Seat::First, setups[0], kCcgcRules);
    play_out(game, seed, 600, [&](const Ply& ply) { knowledge.apply(ply); });
    EXPECT_EQ(knowledge.deductions().contradictions(), 0);
    for (int slot = 0; slot < kArmySize; ++slot) {
      EXPECT_TRUE(contains(knowledge.deductions().possible(slot), setups[1][slot]));
    }
  }
}

}  // namespace
}  // namespace luzhanqi
