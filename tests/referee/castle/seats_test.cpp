// What the referee does with programs, well behaved or not.
#include "tests/referee/castle/keep.h"

#include "replays/castle/playback.h"

namespace castle::keep {
namespace {

using Seating = Keep;

TEST_F(Seating, ProgramsAndBuiltinsPlayTogether) {
  const Replay replay =
      play("play670 builtin:dfs builtin:random builtin:liar --strict" + kPatience);
  EXPECT_TRUE(replay.result.rescuer);
  for (const Standing& own : replay.result.standings) EXPECT_EQ(own.fate, Fate::Rescued);
  EXPECT_THAT(latest.out,
              AllOf(HasSubstr("rescued the frog in round"), HasSubstr("Replay: game.json")));
}

TEST_F(Seating, SixtyFourProgramsPlayAndNoMore) {
  EXPECT_EQ(play("play670 --copies 64" + kPatience).result.standings.at(63).fate, Fate::Rescued);
  const auto result = run("referee castle play670 builtin:dfs --copies 33");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("at most 64 players"));
}

TEST_F(Seating, EachKindOfMisbehaviourIsRemovedAndTheRestPlayOn) {
  const std::string opening = "<exit>east</exit>";
  const std::vector<std::tuple<std::string, Fate, std::string>> cases{
      {script({opening}, "echo ouch >&2; exit 3"), Fate::Crash, "exited with status 3"},
      {script({opening}, "exec >&-; sleep 600"), Fate::Crash, "closed its standard output"},
      {script({opening, "<exit>we"}, "exit"), Fate::Crash, "exited with status 0"},
      {script({"hello", "\x01\xff"}), Fate::Deranged, "not plain ASCII XML"},
      {script({"<drop/>", "<stop/>"}), Fate::Deranged, "stop while indoors"},
      {script({}, "yes '<a>'"), Fate::Deranged, "nested more than 8 deep"},
      {script({}, "printf '<write>'; yes"), Fate::Deranged, "text outside any element"},
      {script({}, "cat flood"), Fate::Flood, "64 KiB that nobody asked for"}};
  std::string flood;
  while (flood.size() < 1'000'000) flood += "<exit>west</exit><enter/>";
  test::write_file(folder / "flood", flood);
  std::string players;
  for (const auto& one : cases) players += std::get<0>(one) + " ";
  // The last player takes its time, so that all the others have theirs.
  std::vector<std::string> moves(40, "<exit>west</exit>");
  for (std::size_t i = 1; i < moves.size(); i += 2) moves[i] = "<enter/>";
  moves.insert(moves.end(), {opening, "<exit>up</exit>", "<grasp><frog/></grasp>",
                             "<exit>down</exit>", moves[0], moves[0]});

  const Replay replay = play(players + script(moves) + kPatience);
  EXPECT_EQ(replay.result.rescuer, cases.size());
  for (std::size_t seat = 0; seat < cases.size(); ++seat) {
    EXPECT_EQ(replay.result.standings[seat].fate, std::get<1>(cases[seat])) << seat;
    EXPECT_THAT(replay.result.standings[seat].reason, HasSubstr(std::get<2>(cases[seat])));
  }
  EXPECT_THAT(latest.out, AllOf(HasSubstr("    ouch\n"), HasSubstr("\\x01\\xff"),
                                HasSubstr("referee transcript game.json --seat 3")));
}

TEST_F(Seating, ASilentPlayerTimesOutWithAHint) {
  const Replay replay =
      play("'sleep 600' builtin:explorer --time/move 20ms --startup 0 --margin 0");
  EXPECT_EQ(replay.result.standings[0].fate, Fate::Timeout);
  EXPECT_EQ(replay.result.rescuer, 1);
  EXPECT_THAT(latest.out, HasSubstr("within 20 ms; check that the player flushes"));
}

TEST_F(Seating, ATimeoutVerifiesOnlyIfItLastedItsLimit) {
  Replay replay = play("builtin:explorer 'sleep 600' --time/move 20ms --startup 10ms --margin 5ms");
  Turn& timeout = replay.turns.at(1);
  ASSERT_EQ(timeout.removal, Fate::Timeout);
  timeout.time = std::chrono::microseconds(35'000);
  replay.turns.at(0).time = std::chrono::minutes(1);  // As on a crowded machine.
  EXPECT_EQ(first_discrepancy(replay), std::nullopt);
  --timeout.time;
  EXPECT_EQ(first_discrepancy(replay),
            "turn 2: the timeout comes after 34999 of 35000 microseconds");

  // The time to start is given once.
  replay = play(script({"<drop/>"}, "sleep 600") + " --time/move 300ms --startup 60s --margin 0");
  EXPECT_EQ(replay.turns.at(1).removal, Fate::Timeout);
  EXPECT_EQ(first_discrepancy(replay), std::nullopt);
}

TEST_F(Seating, LongMessagesCannotBloatTheReplay) {
  const std::string chatty = script({},
                                    "pad=$(printf %60000s); while await; do printf "
                                    "'<exit>west%s</exit>' \"$pad\"; await; echo '<enter/>'; done");
  std::string quitters;
  for (int i = 0; i < 31; ++i) quitters += script({"<exit>west</exit>", "<stop/>"}) + " ";
  EXPECT_THAT(play(quitters + chatty + kPatience).result.standings[31].reason,
              HasSubstr("its share of a game's 32 MiB"));
}

TEST_F(Seating, AMistakeIsIgnoredAndTheStateSentAgainUnlessStrict) {
  const std::string player =
      script({"<exit>up</exit>", "<exit>west</exit>", "<!-- x -->", "<stop/>"});
  const Replay replay = play(player + kPatience);
  EXPECT_EQ(replay.result.standings[0].fate, Fate::Stopped);
  EXPECT_EQ(replay.result.standings[0].mistakes, 2);
  EXPECT_EQ(replay.result.rounds, 2);
  EXPECT_EQ(play(player + kPatience + "--strict").result.standings[0].fate, Fate::Deranged);
}

TEST_F(Seating, TheTranscriptIsExactlyWhatWasSent) {
  std::ignore = play("builtin:random 'tee heard | play670'" + kPatience);
  const std::string heard = test::read_file(folder / "heard");
  EXPECT_THAT(heard, testing::EndsWith("  </outcome>\n</gameover>\n\n"));
  EXPECT_EQ(run("referee transcript game.json --seat 2").out, heard);
  EXPECT_THAT(run("referee transcript game.json --seat 3").err, HasSubstr("last seat is 2"));
}

TEST_F(Seating, APlayerThatCannotStartIsAWrongCall) {
  for (const char* call :
       {"no-such-player", "builtin:engine", "play670 'exit 1' --games 6 --jobs 2",
        "play670 --vs 'exit 1' --games 1 --out pair"}) {
    const auto result = run("referee castle --size 1x3x3 --seed 1" + kPatience + call);
    EXPECT_EQ(result.status, 2) << call;
    EXPECT_THAT(result.err, HasSubstr("cannot start")) << call;
  }
  EXPECT_EQ(run("find . -name '*.json*' -not -path './pair/*'").out, "./keep.json\n");
}

TEST_F(Seating, NoSeedReachesAPlayerUnlessAsked) {
  const std::string call =
      "PLAY670_SEED=7 referee castle --seed 1 --size 1x2x2 'echo \"[$PLAY670_SEED]\" >>seeds; exec "
      "play670'" +
      kPatience;
  EXPECT_THAT(run(call + ">/dev/null;" + call + "--seed-players >/dev/null; cat seeds").out,
              testing::MatchesRegex("\\[\\]\n\\[[0-9]{5,}\\]\n"));
}

TEST_F(Seating, AnInterruptedGameLeavesAReplayAndNoResult) {
  const auto result =
      run("mkfifo up; referee castle --castle keep.json --replay game.json --json builtin:dfs "
          "'echo >up; exec sleep 600'" +
          kPatience + "& read x <up; kill -TERM $!; wait $!");
  EXPECT_EQ(result.status, 130);
  EXPECT_EQ(nlohmann::json::parse(result.out)["games"], 0);
  EXPECT_THAT(run("referee verify game.json").out, HasSubstr("interrupted in round 1"));
}

TEST_F(Seating, MessagesBothWaysAreValidByTheAssignmentsSchemas) {
  const std::filesystem::path schemas = test::source_path("../shared/castle");
  if (!exists(schemas)) GTEST_SKIP() << "skipped: the schemas are not at " << schemas;
  const std::string writer =
      script({"<grasp><paper/></grasp>", "<write>&lt;frog/> &amp; \"]]&gt;</write>", "<drop/>",
              "<exit>west</exit>", "<stop/>"});
  const Replay small = play(writer + " play670 builtin:liar" + kPatience);
  std::string heard =
      run("for seat in 1 2 3; do referee transcript game.json --seat $seat; done").out;
  EXPECT_THAT(run("referee transcript game.json --seat 1").out,
              HasSubstr("&lt;frog/&gt; &amp; \"]]&gt;"));
  run("referee castle play670 --copies 2 --size 3x12x12 --seed 5 --seed-players --replay big.json" +
      kPatience);
  heard += run("referee transcript big.json --seat 1").out;
  std::string said;
  for (const Turn& turn : read_replay(base::Document::read(folder / "big.json")).turns)
    said += turn.said + "\n\n";
  for (const Turn& turn : small.turns) said += turn.said + "\n\n";
  EXPECT_THAT(said, AllOf(HasSubstr(" Map2"), HasSubstr("<enter>"), HasSubstr("<frog>")));

  const auto validate = [&](const std::string& messages, const char* schema) {
    return run("rm -f *.xml; awk -v RS= '{ print > (NR \".xml\"); close(NR \".xml\") }'; xmllint "
               "--noout --relaxng " +
                   test::shell_word((schemas / schema).string()) + " *.xml",
               messages)
        .status;
  };
  EXPECT_EQ(validate(heard, "input.rng"), 0);
  EXPECT_EQ(validate(said, "output.rng"), 0);
  EXPECT_NE(validate(said + "<exit>sideways</exit>", "output.rng"), 0);
}

}  // namespace
}  // namespace castle::keep
