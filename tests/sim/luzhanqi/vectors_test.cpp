// Every line of the test vectors, which come from an independent implementation.
#include <gtest/gtest.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "sim/luzhanqi/dialects/dialects.h"
#include "sim/luzhanqi/message_reader.h"
#include "tests/sim/luzhanqi/playout.h"
#include "tests/support/paths.h"

namespace luzhanqi {
namespace {

using nlohmann::json;

std::vector<json> read_vectors(const std::string& name) {
  std::ifstream file(test::source_path("tests/sim/luzhanqi/vectors/" + name + ".jsonl"));
  std::vector<json> lines;
  for (std::string line; std::getline(file, line);) lines.push_back(json::parse(line));
  return lines;
}

const json& vector_game(int number) {
  static const auto kGames = read_vectors("games");
  return kGames.at(number);
}

Move board_move(const Game& game, const json& text) {
  return seen_by(game.to_move(), move_of(text.get<std::string>()));
}

Game game_after(int number, int plies) {
  const json& record = vector_game(number);
  const auto setup = [&](int seat) {
    return std::get<Setup>(parse_setup(record["setups"][seat].get<std::string>()));
  };
  Game game({setup(0), setup(1)}, {.max_quiet = 0});
  while (game.plies() < plies) game.play(board_move(game, record["moves"][game.plies()]));
  return game;
}

std::uint64_t perft(const Position& position, int depth) {
  if (depth == 1) return position.legal_moves().size();
  std::uint64_t nodes = 0;
  for (const Move each : position.legal_moves()) {
    Position next = position;
    if (next.play(each).outcome != Outcome::Flag) nodes += perft(next, depth - 1);
  }
  return nodes;
}

class GameVector : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Lines, GameVector, testing::Range(0, 24));

TEST_P(GameVector, EachSeatHearsEachLineInEachDialect) {
  const json& record = vector_game(GetParam());
  Game game = game_after(GetParam(), 0);
  std::array<std::vector<Event>, 2> events{{{Turn{Seat::First}}, {Turn{Seat::First}}}};
  for (const json& text : record["moves"]) {
    ASSERT_FALSE(game.result());
    ASSERT_FALSE(game.position().fault_of(board_move(game, text))) << text;
    const Ply ply = game.play(board_move(game, text));
    for (const Seat seat : kSeats) {
      for (const Event& event : game.events_for(seat, ply)) events[index_of(seat)].push_back(event);
    }
  }
  ASSERT_TRUE(game.result());
  EXPECT_EQ(game.result()->winner ? number_of(*game.result()->winner) : 0, record["winner"]);
  EXPECT_EQ(name_of(game.result()->reason), record["reason"].get<std::string>());

  for (const Dialect* dialect : {&cs4500(), &cs5500()}) {
    for (const Seat seat : kSeats) {
      std::vector<std::string> lines;
      Listener listener{seat, Seat::First};
      for (const Event& event : events[index_of(seat)]) {
        if (const auto* turn = std::get_if<Turn>(&event)) listener.to_move = turn->seat;
        const std::string line = dialect->write_event(event, listener);
        if (line.empty()) continue;
        lines.push_back(line);
        EXPECT_TRUE(dialect->read_events(line, listener) == std::vector{event}) << line;
      }
      const json& heard = record["heard"][std::string(dialect->name())][index_of(seat)];
      EXPECT_EQ(lines, heard.get<std::vector<std::string>>());
    }
  }
}

TEST(PerftVectors, LegalMovesAndNodeCountsAgree) {
  const auto lines = read_vectors("perft");
  ASSERT_EQ(lines.size(), 24);
  for (const json& line : lines) {
    SCOPED_TRACE(line.dump());
    const Position position = game_after(line["game"], line["after"]).position();
    auto legal = line["legal"].get<std::vector<std::string>>();
    std::sort(legal.begin(), legal.end());
    EXPECT_EQ(sorted_names(position.legal_moves(), position.to_move()), legal);
    for (int depth = 1; depth <= 3; ++depth)
      EXPECT_EQ(perft(position, depth), line["nodes"][depth - 1]);
  }
}

TEST(IllegalVectors, EachMoveGetsItsError) {
  const auto lines = read_vectors("illegal");
  ASSERT_EQ(lines.size(), 353);
  for (const json& line : lines) {
    const Game game = game_after(line["game"], line["after"]);
    const auto fault = game.position().fault_of(board_move(game, line["move"]));
    ASSERT_TRUE(fault) << line;
    EXPECT_EQ(cs4500().write_event(MoveRefused{{}, *fault}, {}),
              "Invalid Board Move " + line["error"].get<std::string>())
        << line;
  }
}

}  // namespace
}  // namespace luzhanqi
