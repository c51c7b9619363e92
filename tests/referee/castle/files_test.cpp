// Castle files and replays.
#include <sstream>

#include "replays/castle/playback.h"
#include "tests/referee/castle/keep.h"
#include "tests/support/python.h"

namespace castle::keep {
namespace {

class CastleFiles : public Keep {
 protected:
  // What `read` says of a sample after one edit.
  template <class Read>
  static std::string complaint(Read read, const std::string& name, const std::string& from,
                               const std::string& to) {
    std::string text = sample(name);
    try {
      std::ignore = read({text.replace(text.find(from), from.size(), to), "it.json"});
    } catch (const base::FormatError& error) {
      return error.what();
    }
    return "accepted";
  }
};

using Edits = std::vector<std::array<std::string, 3>>;

TEST_F(CastleFiles, ASavedCastlePlaysTheSameGameAndSoDoesAReplays) {
  const std::string call =
      "referee castle builtin:explorer builtin:liar --seed 5 --json --replay a.json ";
  const nlohmann::json generated =
      json_of(call + "--rooms 60 --twisted --one-way --save-castle c.json");
  EXPECT_EQ(json_of(call + "--castle c.json"), generated);
  EXPECT_EQ(json_of(call + "--castle a.json"), generated);
  run(R"((printf '\357\273\277'; sed 's/$/\r/' c.json) >edited.json)");
  EXPECT_EQ(json_of(call + "--castle edited.json"), generated);
}

TEST_F(CastleFiles, AWrongCastleGetsAClearError) {
  for (const auto& [from, to, cause] :
       Edits{{"\"game\": \"castle\",", "", "is not a castle file"},
             {"\"version\": 1", "\"version\": 2", "format version 2"},
             {"\"starts\": [0]", "\"start\": [0]", "has the key \"start\""},
             {"[0]", "[3]", "starts[0] is not a whole number from 0 to 2"},
             {"\"east\": 1", "\"east\": 7", "room 0 has an exit east to room 7"},
             {"\"east\": 1", "\"eats\": 1", "rooms[0].exits has the key \"eats\""},
             {"\"outside\"", "\"garden\"", "neither a room's id nor"},
             {"\"outside\"", "1", "room 0 has no way to the outside"},
             {"{\"down\": 1}", "{}", "room 2 has no way to the outside"},
             {", \"up\": 2", "", "no way leads there"},
             {"{\"kind\": \"frog\"}, ", "", "no room holds the frog"},
             {"{\"kind\": \"paper\"}", "{\"kind\": \"frog\"}", "room 2 holds a second frog"},
             {"\"soldier\"", "\"wizard\"", "\"wizard\", not one of prince"},
             {"\"value\": 5", "\"value\": 3000000000",
              "rooms[0].items[1].value is not a whole number"},
             {"tower", "t\xc3\xb6wer", "room 2 has a purpose that is not printable ASCII"},
             {"[1, 0, 1]", "[1, 0, 0]", "same place as room 1"},
             {"\"at\"", "\"id\": 5, \"at\"", "rooms[2].id must be 2"}}) {
    EXPECT_THAT(complaint(read_castle_file, "castle-file-v1.json", from, to), HasSubstr(cause));
  }
}

TEST_F(CastleFiles, AReplayOfEachVersionIsReadAndWrittenAlikeAndKeepsItsTranscripts) {
  for (const std::string name : {"castle-v1", "castle-v2"}) {
    const Replay replay = read_replay({sample(name + ".json"), "the sample"});
    EXPECT_TRUE(replay.result.rescuer);
    EXPECT_EQ(base::to_text(to_json(replay)), sample(name + ".json"));
    EXPECT_EQ(transcript_of(replay, 0) + transcript_of(replay, 1) + transcript_of(replay, 2),
              sample(name + "-transcripts.txt"));
  }
  EXPECT_THAT(complaint(read_replay, "castle-v2.json", "\"version\": 2", "\"version\": 1"),
              HasSubstr("is not the edition"));
  EXPECT_THAT(complaint(read_replay, "castle-v2.json", "\"version\": 2", "\"version\": 3"),
              HasSubstr("reads up to version 2"));
}

TEST_F(CastleFiles, AVersion1RunResumesUnderTheRulesThatItBeganWith) {
  std::filesystem::copy(test::source_path("tests/replays/samples/castle-run-v1"), folder / "run");
  const nlohmann::json whole = json_of("referee report run --json");
  EXPECT_EQ(whole["rescued"], 3);
  const auto games = [&] {
    std::istringstream lines(run(R"(sed 's/"us":[0-9]*/"us":0/g' run/games.jsonl)").out);
    std::vector<nlohmann::json> replays;
    for (std::string line; std::getline(lines, line);) {
      replays.emplace_back(nlohmann::json::parse(line)).erase("run");
    }
    return replays;
  };
  const std::vector<nlohmann::json> as_played = games();
  run("sed -i 2,3d run/games.jsonl");
  EXPECT_EQ(json_of("referee resume run --jobs 1 --json")["teams"], whole["teams"]);
  EXPECT_EQ(games(), as_played);
  EXPECT_EQ(run("referee verify run").status, 0);
}

TEST_F(CastleFiles, VerifyNamesTheFirstDiscrepancy) {
  for (const auto& [from, to, cause] : Edits{
           {"\"seat\":2", "\"seat\":3", "turn 2: it is player 2's turn"},
           {"\"round\":2", "\"round\":3", "it is round 2"},
           {"<exit>east</exit>", "<exit>west</exit>", "the player ends up outside, not in room 1"},
           {"<exit>east</exit>", "<exit>up</exit>", "inappropriate: this room has no exit up"},
           {"<exit>east</exit>", "<exit>east", "not one that the schema allows"},
           {"oops", "<assault/>", "is appropriate, but has a fault"},
           {"\"damage\":", "\"damage\":1", "its events are not"},
           {"\"rescuer\":3", "\"rescuer\":1", "the result: player 3 rescues the frog"},
           {"\"treasure\":0", "\"treasure\":9", "and 0 treasure"},
           {"\"max_rounds\":0", "\"max_rounds\":2", "the game is already over"},
           {"\"turns\"", "\"moves\"", "has no \"turns\""}}) {
    EXPECT_THAT(complaint(read_replay, "castle-v1.json", from, to), HasSubstr(cause));
  }
  EXPECT_THAT(run("referee verify keep.json").out, HasSubstr("is a castle, not a replay"));
}

TEST_F(CastleFiles, ReplaysFollowTheirSchema) {
  test::write_file(folder / "sample.json", sample("castle-v1.json"));
  run("referee castle builtin:liar builtin:dfs --size 2x4x4 --replay new.json; sed "
      "s/soldier/wizard/ sample.json >wrong.json");
  const std::string validate =
      test::shell_word(test::python_path()) + " -m jsonschema " +
      test::shell_word(test::source_path("replays/castle/replay.schema.json").string());
  const auto result = run(validate + " -i sample.json -i new.json");
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(run(validate + " -i wrong.json").err, HasSubstr("'wizard' is not one of"));
}

TEST_F(CastleFiles, TheTextViewShowsASeatOnlyWhereItHasBeen) {
  test::write_file(folder / "sample.json", sample("castle-v1.json"));
  EXPECT_THAT(run("referee view sample.json --text --ply 0").out,
              AllOf(HasSubstr("Floor 0\n\n*1---c^\n"), HasSubstr("Floor 1\n\n     Fv\n")));
  EXPECT_THAT(run("referee view sample.json --text --ply 1 --seat 1").out,
              AllOf(HasSubstr("\n-1--\n"), Not(HasSubstr("Floor 1")),
                    HasSubstr("Player 1 grasps blank paper.")));
}

}  // namespace
}  // namespace castle::keep
