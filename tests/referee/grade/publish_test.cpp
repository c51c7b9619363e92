#include "tests/referee/runs/lab.h"

namespace test {
namespace {

const std::string kArmy =
    "((A1 L) (B1 F) (C1 L) (D1 2) (E1 3) (A2 4) (B2 L) (C2 5) (D2 B) (E2 6) (A3 2) (C3 B) (E3 3) "
    "(A4 4) (B4 5) (D4 7) (E4 2) (A5 1) (C5 3) (E5 1) (A6 9) (B6 8) (C6 7) (D6 1) (E6 6))";

// With the ranks on two squares exchanged.
std::string swapped(std::string army, const std::string& one, const std::string& other) {
  std::swap(army[army.find(one) + 3], army[army.find(other) + 3]);
  return army;
}

struct Publishing : Lab {
  // Each side's marshal takes the piece on the other's E6, and then the rival forfeits. Returns the
  // team's page and the standings.
  std::pair<std::string, std::string> pages_of(const std::string& name, const std::string& own_army,
                                               const std::string& rivals_army,
                                               const std::string& illegal_move, int seed) const {
    const std::string chatter(500 * seed, 's');
    write_file(scratch / "team.script", own_army + "|ours\n(A6 A7)\n(A7 A6)\n");
    write_file(scratch / (name + ".script"), rivals_army + "|" + name + "\n(A6 A7)|" + chatter +
                                                 "\n" + illegal_move + "|" + chatter + "\n");
    const std::string player =
        "bash " + source_path("tests/referee/view/scripted_player.sh").string();
    output_of(
        "referee tournament --name team --name rival --games 2 --time/move 60s --startup 60s " +
        shell_word(player + " team.script") + " " + shell_word(player + " " + name + ".script") +
        " --seed " + std::to_string(seed) + " --out " + name);

    // The team's own times are the one thing that two runs cannot have alike.
    std::string journal;
    std::istringstream lines(read_file(scratch / name / "games.jsonl"));
    for (std::string line; std::getline(lines, line);) {
      nlohmann::json replay = nlohmann::json::parse(line);
      EXPECT_EQ(replay["verdict"]["reason"], "illegal-move");
      for (std::size_t ply = replay["players"][0]["name"] == "team" ? 0 : 1;
           ply < replay["moves"].size(); ply += 2) {
        replay["moves"][ply][2] = 1000;
      }
      journal.insert(seed % 2 == 0 ? 0 : journal.size(), replay.dump() + '\n');
    }
    write_file(scratch / name / "games.jsonl", journal);
    output_of("referee publish " + name);
    return {read_file(scratch / name / "published/teams/team.html"),
            read_file(scratch / name / "published/standings.html")};
  }
};

TEST_F(Publishing, APageIsTheSameWhateverTheRivalHasKeptToItself) {
  const auto pages = pages_of("first", kArmy, kArmy, "(B1 B2)", 1);
  EXPECT_TRUE(pages == pages_of("second", kArmy, swapped(kArmy, "E6", "C2"), "(A1 A3)", 2));
  EXPECT_TRUE(pages == pages_of("third", kArmy, swapped(kArmy, "B1", "D1"), "(C6 A1)", 3));
  const auto [own_page, standings] =
      pages_of("fourth", swapped(kArmy, "D1", "E1"), kArmy, "(B1 B2)", 1);
  EXPECT_FALSE(own_page == pages.first);
  EXPECT_TRUE(standings == pages.second);
  output_of("referee publish fourth --analyse");
  EXPECT_GT(file_size(scratch / "fourth/published/teams/team.html"), own_page.size());
}

TEST_F(Publishing, ACastlePageIsTheSameWhateverTheOtherTeamsAre) {
  const auto page_beside = [&](const std::string& rival) {
    output_of("referee add run --name rival " + rival + "; referee publish run --out site");
    return read_file(scratch / "site/teams/Us-Co.html");
  };
  output_of(
      "referee castle --each --size 1x3x3 --games 2 --name '../Us & Co' builtin:dfs --name rival "
      "builtin:dfs --out run");
  EXPECT_TRUE(page_beside("builtin:random") == page_beside("builtin:liar"));
  EXPECT_THAT(read_file(scratch / "site/standings.html"), Not(HasSubstr("builtin:")));
  output_of("referee castle builtin:dfs --size 1x3x3 --games 2 --out plain");
  EXPECT_THAT(refusal_of("referee publish plain"), HasSubstr("castle --each"));
}

}  // namespace
}  // namespace test
