#include <set>

#include "referee/arena/contest.h"
#include "tests/referee/runs/lab.h"

namespace test {
namespace {

struct Adding : Lab {
  void write_team(const std::string& team, const std::string& command) const {
    create_directories(scratch / team);
    write_program(scratch / team / "play", "#!/bin/sh\n. ./brain\n");
    write_file(scratch / team / "brain", "exec " + command + " \"$@\"\n");
  }

  std::string journal(const std::string& folder = "run") const {
    return read_file(scratch / folder / "games.jsonl");
  }

  void expect_sound(int games) const {
    EXPECT_THAT(output_of("referee verify run"), HasSubstr(std::to_string(games) + " games\n"));
    const std::string report = output_of("referee report run --csv");
    EXPECT_EQ(output_of("referee resume run --csv"), report);
    EXPECT_EQ(output_of("rm -rf copy; referee merge run --out copy --csv"), report);
  }
};

TEST(Schedule, KeepsItsGamesAndPlaysEachPairOnceAsItGrows) {
  for (const bool gauntlet : {false, true}) {
    arena::Contest contest{.names = {"", "", ""}, .games_each = 4, .gauntlet = gauntlet};
    std::vector<arena::Pairing> before;
    for (const auto& [players, games] : {std::pair(3, 4), {5, 4}, {5, 4}, {5, 6}, {6, 10}}) {
      contest.names.resize(players);
      contest.games_each = games;
      const arena::Schedule schedule(contest);
      std::vector<arena::Pairing> now;
      std::set<std::pair<arena::Pairing, std::int64_t>> distinct;
      for (int game = 1; game <= games * contest.extent().lineups; ++game) {
        const arena::Seating seating = schedule.seating(game);
        now.push_back(seating.seats);
        distinct.emplace(seating.seats, seating.pair);
        EXPECT_LT(seating.pair, games / 2);
      }
      EXPECT_EQ(distinct.size(), now.size());
      EXPECT_TRUE(std::equal(before.begin(), before.end(), now.begin()));
      before = now;
      contest.earlier.push_back(contest.extent());
    }
  }
}

TEST_F(Adding, PlaysOnlyALateEntrantsGamesAndTheNewOnes) {
  write_team("late", "sparring greedy");
  output_of("referee tournament builtin:random builtin:rusher builtin:greedy --games 2 --out run" +
            kCalm);
  const std::string first = journal();
  const std::string news = sh("mkdir sub; cd sub; referee add ../run ../late/play").err;
  EXPECT_THAT(news, HasSubstr("Playing 6 games"));
  EXPECT_THAT(news, Not(HasSubstr("when the run began")));
  EXPECT_THAT(sh("referee add run late/play").err, HasSubstr("No player is new or changed"));
  EXPECT_THAT(sh("referee add run --games 4").err, HasSubstr("Playing 12 games"));
  EXPECT_TRUE(journal().starts_with(first));
  const nlohmann::json report = json_of("referee report run");
  for (const nlohmann::json& player : report["players"]) EXPECT_EQ(player["games"], 12);
  expect_sound(24);
  output_of("referee view run --game 24 --no-open");
  EXPECT_THAT(refusal_of("referee add run --games 2"), HasSubstr("has 4 already"));
  EXPECT_THAT(refusal_of("referee add run ./missing"), HasSubstr("left as it was"));
  EXPECT_EQ(json_of("referee add run ./missing --skip-broken")["games"], 24);
}

TEST_F(Adding, PlaysAResubmissionAgainAndKeepsItsEarlierGames) {
  write_team("team", "sh -c 'echo no'");
  output_of("referee tournament builtin:random builtin:rusher team/play --games 2 --out run" +
            kCalm);
  const auto before = games_in("run");
  output_of("cp -r run old");
  write_team("team", "sparring random");
  EXPECT_THAT(refusal_of("referee add run --games 4"), HasSubstr("team/brain has changed"));
  EXPECT_EQ(json_of("referee add run team/play")["players"][2]["forfeits"], 0);
  expect_sound(6);
  output_of("referee view run --no-open");
  auto kept = games_in("run/replaced");
  EXPECT_EQ(kept.size(), 4);
  kept.merge(games_in("run"));
  EXPECT_EQ(kept, before);
  EXPECT_TRUE(is_empty(scratch / "run/forfeits"));
  output_of("referee verify run/replaced");
  EXPECT_THAT(refusal_of("referee merge old --out run"), HasSubstr("cannot merge"));

  // As a crash leaves it once the games are set aside, and before the plan is revised.
  output_of(
      "head -2 run/games.jsonl > old/games.jsonl; referee verify old; referee add old team/play");
  EXPECT_EQ(games_in("old"), games_in("run"));
}

TEST_F(Adding, GoesOnAfterACrashInTheNewGames) {
  output_of(
      "referee tournament builtin:random builtin:rusher --games 2 --jobs 1 --no-isolation --out "
      "run" +
      kCalm);
  write_team("late", "sparring random");
  write_program(scratch / "late/play",
                "#!/bin/sh\n[ $(wc -l < ../run/games.jsonl) = 3 ] && mkdir acted && kill -9 "
                "$PPID\n. ./brain\n");
  EXPECT_EQ(sh("referee add run late/play").status, 137);
  output_of("referee resume run");
  expect_sound(6);
}

TEST_F(Adding, LengthensAMatchAsIfItHadBeenThatLong) {
  const std::string match = "referee match builtin:random builtin:rusher" + kCalm;
  output_of(match + "--games 2 --out run; referee add run --games 6;" + match +
            "--games 6 --out whole");
  EXPECT_EQ(games_in("run"), games_in("whole"));
  EXPECT_THAT(refusal_of("referee add run builtin:greedy"), HasSubstr("takes no more players"));
}

TEST_F(Adding, SaysWhyAnEndedTestTakesNoMoreGames) {
  output_of("referee match builtin:random true --sprt 0,200 --games 1000 --out run" + kCalm);
  const std::string plan = read_file(scratch / "run/run.json");
  EXPECT_THAT(refusal_of("referee add run --games 2000"), HasSubstr("SPRT has ended"));
  EXPECT_EQ(read_file(scratch / "run/run.json"), plan);
}

TEST_F(Adding, RanksCastleTeamsAsIfAllHadComeInTime) {
  const std::string castle =
      "referee castle --each --copies 2 --size 1x3x3 --seed 3 builtin:random builtin:dfs ";
  output_of(castle + "--games 2 --out run; referee add run builtin:explorer --games 3");
  EXPECT_EQ(output_of("referee report run --csv"),
            output_of(castle + "builtin:explorer --games 3 --csv --out whole"));
  EXPECT_THAT(output_of("referee report run"), HasSubstr("\n3. random "));
  EXPECT_THAT(sh("referee add run --name random builtin:dfs").err, HasSubstr("Playing 3 games"));
  EXPECT_THAT(refusal_of("referee add run ./missing"), HasSubstr("left as it was"));
  expect_sound(9);
  output_of("referee view run --no-open");
}

TEST_F(Adding, OpensAndAddsToARunOfEachVersion) {
  for (const char* sample : {"runs/version-1", "grade/run-version-2"}) {
    output_of("rm -rf run; cp -r " + shell_word((source_path("tests/referee") / sample).string()) +
              " run");
    const std::string before = journal();
    output_of("referee verify run");
    expect_sound(json_of("referee add run --games 6")["planned_games"]);
    EXPECT_TRUE(journal().starts_with(before));
  }
}

}  // namespace
}  // namespace test
