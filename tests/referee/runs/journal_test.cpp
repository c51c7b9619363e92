// What each command makes of a journal that was saved another way, or is not the run's own.
#include "tests/referee/runs/lab.h"

namespace test {
namespace {

const std::string kDuels = "referee match builtin:rusher builtin:greedy --games 4 --jobs 1 ";
const std::string kQuests = "referee castle builtin:dfs --games 4 --jobs 1 ";

struct Journals : Lab {
  std::vector<nlohmann::json> lines_of(const std::string& folder) const {
    std::vector<nlohmann::json> lines;
    std::istringstream text(read_file(scratch / folder / "games.jsonl"));
    for (std::string line; std::getline(text, line);) lines.push_back(nlohmann::json::parse(line));
    return lines;
  }

  void write_journal(const std::vector<nlohmann::json>& lines, int indent = -1,
                     const std::string& end = "\n") const {
    std::string text;
    for (const nlohmann::json& line : lines) text += line.dump(indent) + end;
    write_file(scratch / "run/games.jsonl", text);
  }

  void expect_fault(const std::string& words) const {
    const ShellResult result = sh("referee verify run");
    EXPECT_EQ(result.status, 1) << words;
    EXPECT_THAT(result.out, HasSubstr(words));
  }

  void expect_all_to_refuse(const std::string& words) const {
    const std::string listing = "rm -f run/run.lock; find . | sort; cksum run/*.json*";
    const std::string before = output_of(listing);
    for (const char* command : {"resume run", "report run", "merge run --out all", "view run",
                                "transcript run --game 1 --seat 1"}) {
      EXPECT_THAT(refusal_of(std::string("referee ") + command), HasSubstr(words)) << command;
    }
    expect_fault(words);
    EXPECT_FALSE(exists(scratch / "run/run.lock"));
    EXPECT_EQ(output_of(listing), before);
  }
};

TEST_F(Journals, AreReadAndResumedWithAnyLineEndsAndAByteOrderMark) {
  output_of(kDuels + "--out run" + kCalm + "&& head -n 3 run/games.jsonl > three");
  for (const std::string filter : {R"(tr '\n' '\r')", R"(sed 's/$/\r/')"}) {
    output_of(R"({ printf '\357\273\277'; )" + filter + " < three; } > run/games.jsonl");
    const std::string saved = read_file(scratch / "run/games.jsonl");
    EXPECT_EQ(json_of("referee report run")["games"], 3);
    EXPECT_EQ(json_of("referee resume run")["games"], 4);
    EXPECT_TRUE(read_file(scratch / "run/games.jsonl").starts_with(saved));
    EXPECT_EQ(output_of("referee verify run"), "ok     run: 4 games\n");
  }
}

TEST_F(Journals, MayHaveTheirWholeNumbersWrittenWithAPoint) {
  output_of(kDuels + "--out run" + kCalm +
            R"(&& sed -Ei 's/((game|winner|plies).:[0-9]+)/\1.0/g' run/games.jsonl)");
  EXPECT_EQ(output_of("referee verify run"), "ok     run: 4 games\n");
}

TEST_F(Journals, InAnotherLayoutAreRefusedWithTheCureAndLeftAlone) {
  output_of(kDuels + "--out run" + kCalm + "&& cp run/games.jsonl whole");
  const std::vector<nlohmann::json> lines = lines_of("run");
  for (const int indent : {-1, 2}) {
    write_journal({nlohmann::json(lines)}, indent, "");
    expect_all_to_refuse("is a JSON array");
  }
  write_journal(lines, 2);
  expect_all_to_refuse("jq -c . games.jsonl");
  output_of("iconv -t UTF-16 whole > run/games.jsonl");
  expect_all_to_refuse("iconv -f UTF-16");
  for (const std::string filter : {"iconv -t UTF-16BE", R"(tr -d '\n')", "fold -w 60", "gzip"}) {
    output_of(filter + " < whole > run/games.jsonl");
    expect_all_to_refuse("one game on each line");
  }
}

TEST_F(Journals, OfAnotherMatchAreRefused) {
  output_of(kDuels + "--seed 1 --max-quiet 6 --out run");
  const std::map<std::string, std::string> others{
      {"--seed 2 --max-quiet 6", "seed should be"},
      {"--seed 1 --max-quiet 7", "options.max_quiet should be 6"},
      {"--seed 1 --max-quiet 6 --time/move 3s", "players[0].time_per_move_ms"},
      {"--seed 1 --max-quiet 6 --name other", "players[0].name"}};
  for (const auto& [options, words] : others) {
    output_of(kDuels + options + " --out other && mv other/games.jsonl run && rm -r other");
    expect_all_to_refuse(words);
  }
}

TEST_F(Journals, OfAnotherShardOrJoinedToTheRunsOwnAreRefused) {
  const std::string shard = kDuels + "--max-quiet 6 --shard ";
  output_of(shard + "1/2 --out run && " + shard + "2/2 --out second && " + shard +
            "1/2 --seed 5 --out other && cat other/games.jsonl >> run/games.jsonl");
  expect_all_to_refuse("another run's game");
  output_of("cp second/games.jsonl run");
  expect_all_to_refuse("shard 1/2");
}

TEST_F(Journals, OfOtherCastlesAreRefused) {
  output_of(kQuests + "--seed 1 --size 1x3x3 --out run");
  const std::map<std::string, std::string> others{
      {"--seed 2 --size 1x3x3", "seed should be"},
      {"--seed 1 --size 1x3x4", "rooms are not the castle"},
      {"--seed 1 --size 1x3x3 --max-rounds 900", "options are not"},
      {"--seed 1 --size 1x3x3 --copies 2", "players is not as long"}};
  for (const auto& [options, words] : others) {
    output_of(kQuests + options + " --out other && mv other/games.jsonl run && rm -r other");
    expect_all_to_refuse(words);
  }
}

TEST_F(Journals, AreRefusedWithTheSeatsOfAPairSwapped) {
  output_of(kDuels + "--out run" + kCalm);
  std::vector<nlohmann::json> lines = lines_of("run");
  std::swap(lines[0]["run"]["game"], lines[1]["run"]["game"]);
  write_journal(lines);
  expect_all_to_refuse("players[0].name should be \"greedy\"");
}

TEST_F(Journals, OfEitherGameDoNotVerifyWithAnyPartOfASummaryChanged) {
  for (const std::string& start : {kDuels + kCalm, kQuests + "--size 1x3x3 --seed 1"}) {
    output_of("rm -rf run && " + start + " --out run && referee verify run");
    const std::vector<nlohmann::json> lines = lines_of("run");
    for (const auto& [key, value] : lines[1]["run"]["summary"].items()) {
      std::vector<nlohmann::json> changed = lines;
      changed[1]["run"]["summary"][key] = value == 1 ? 2 : 1;
      write_journal(changed);
      expect_fault("game 2 of run: run.summary." + key + " differs");
    }
    std::vector<nlohmann::json> changed = lines;
    changed[1]["run"]["forfeit"] = true;
    write_journal(changed);
    expect_fault("run.forfeit differs");
    changed = lines;
    changed[1]["run"]["summary"] = nlohmann::json::object();
    write_journal(changed);
    expect_fault("the line of game 2 is damaged");
  }
}

}  // namespace
}  // namespace test
