#include <gmock/gmock.h>

#include "sim/luzhanqi/dialects/dialects.h"
#include "sim/luzhanqi/game.h"
#include "tests/referee/serve/luzhanqi/visitor.h"

namespace luzhanqi {
namespace {

using Armies = std::array<Setup, 2>;

// Random moves, and attacks wherever there are any, since it is fights that tell of ranks.
std::vector<Ply> skirmish(const Armies& armies, sim::Random& random) {
  constexpr int kPlies = 20;
  Game game(armies);
  std::vector<Ply> plies;
  while (game.plies() < kPlies) {
    std::vector<Move> moves;
    std::vector<Move> attacks;
    for (const Move move : game.position().legal_moves()) {
      (move.to.in(game.position().arrangement().occupied()) ? attacks : moves).push_back(move);
    }
    const std::vector<Move>& choice = attacks.empty() ? moves : attacks;
    plies.push_back(game.play(choice[random.next() % choice.size()]));
    if (game.result()) return skirmish(armies, random);
  }
  return plies;
}

bool explains(const Armies& armies, const std::vector<Ply>& plies) {
  Game game(armies);
  return std::ranges::all_of(plies, [&](const Ply& ply) {
    return !game.result() && !game.position().fault_of(ply.move) && game.play(ply.move) == ply;
  });
}

// Another army for the `enemy`, with which the game would have looked the same.
Armies disguised(Armies armies, Seat enemy, const std::vector<Ply>& plies, sim::Random& random) {
  for (int attempt = 0; attempt < 1000; ++attempt) {
    Armies other = armies;
    Setup& army = other[index_of(enemy)];
    std::swap(army[random.next() % kArmySize], army[random.next() % kArmySize]);
    const bool is_legal = std::holds_alternative<Setup>(make_setup(placements_of(army)));
    if (is_legal && explains(other, plies)) armies = other;
  }
  return armies;
}

// It also gives its army away on standard error.
void write_enemy(const std::filesystem::path& file, const Armies& armies, Seat enemy,
                 const std::vector<Ply>& plies) {
  const auto said = [](const Message& message) { return default_dialect().write_message(message); };
  std::string script = "army='" + said(SetupMessage{placements_of(armies[index_of(enemy)])}) +
                       "'\necho \"$army\"; echo \"confession $army\" >&2\n";
  const std::string wait =
      "while read -r _ _ who _ && [ \"$who\" != " + std::to_string(number_of(opponent_of(enemy))) +
      " ]; do :; done\n";
  for (std::size_t i = index_of(enemy); i < plies.size(); i += 2) {
    script += (i > 0 ? wait : "") + "printf %s '" + said(seen_by(enemy, plies[i].move)) + "'\n";
  }
  test::write_program(file, "#!/bin/sh\n" + script + "cat >/dev/null\n");
}

// The person's own thinking times are all that may differ between two games.
std::string untimed(nlohmann::json table) {
  for (nlohmann::json& step : table["game"]["steps"]) {
    if (step["seat"] == table["seat"]) step.erase("ms");
  }
  return table.dump();
}

// All that the server answers while the person plays those plies, and pries as well as it can.
std::vector<std::string> all_answers(const test::Served& server, Seat seat, const Setup& army,
                                     const std::vector<Ply>& plies) {
  Visitor person(server, kNamedOpponent, number_of(seat), 0, army);
  std::vector<std::string> answers;
  while (std::cmp_less(person.plies() + 2, plies.size())) {
    const Move move = plies[person.plies()].move;
    // Whether the opponent has replied by then is a race, so this one cannot be compared.
    const test::Reply early =
        person.act("move", {{"from", move.from.index()}, {"to", move.to.index()}});
    EXPECT_THAT(early.body, testing::Not(testing::HasSubstr("confession")));
    const nlohmann::json pieces = early.json()["game"]["pieces"];
    EXPECT_EQ(std::ranges::count_if(pieces, [](auto& piece) { return piece.contains("rank"); }),
              kArmySize);
    answers.push_back(untimed(person.table()));
  }
  for (int square = 0; square < kSquares; ++square) {
    answers.push_back(person.send("move", {{"from", square}, {"to", square}}).body);
  }
  const std::string page = person.get("/play").body;
  const std::size_t data = page.find('{', page.find("id=\"data\""));
  answers.push_back(
      untimed(nlohmann::json::parse(page.substr(data, page.find("</script>", data) - data))));
  answers.push_back(nlohmann::json(events_in(person.get("/play/hint"))).dump());
  for (const int ply : {person.plies(), person.plies() + 2}) {
    const test::Reply of_enemy = person.get("/play/hint", "&ply=" + std::to_string(ply));
    EXPECT_GE(of_enemy.status, 400);
    answers.push_back(of_enemy.body);
  }
  EXPECT_GE(person.get("/play/analysis").status, 400);
  return answers;
}

// Each game has a seed of its own, so the answers cannot hold that either.
TEST(Secrecy, DuringPlayEveryAnswerIsTheSameWhateverTheHiddenRanksAre) {
  const test::ScratchFolder folder;
  const test::ScratchFolder programs;
  test::write_program(programs / "enemy", "#!/bin/sh\necho forfeit\n");
  const test::Served server(folder.path(), {"--opponent", programs / "enemy", "--no-isolation",
                                            "--time/move", "60s", "--startup", "60s"});
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    sim::Random random(seed);
    const Seat seat = kSeats[seed % 2];
    const Armies armies{random_setup(random), random_setup(random)};
    const std::vector<Ply> plies = skirmish(armies, random);
    const Armies others = disguised(armies, opponent_of(seat), plies, random);
    ASSERT_NE(others, armies);
    const auto answers_against = [&](const Armies& fielded) {
      std::filesystem::remove(programs / "enemy");
      write_enemy(programs / "enemy", fielded, opponent_of(seat), plies);
      return all_answers(server, seat, armies[index_of(seat)], plies);
    };
    EXPECT_TRUE(answers_against(armies) == answers_against(others)) << "seed " << seed;
  }
  EXPECT_TRUE(is_empty(folder.path()));
}

}  // namespace
}  // namespace luzhanqi
