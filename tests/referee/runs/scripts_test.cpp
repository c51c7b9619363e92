#include "tests/referee/runs/lab.h"

namespace test {
namespace {

// A repository with this project's script and presets, whose build only copies a shell script.
struct Compare : Lab {
  Compare() {
    write_file(scratch / "CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.25)
      project(toy NONE)
      set(bin ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
      add_custom_target(play4500 install -D ${PROJECT_SOURCE_DIR}/player ${bin}/play4500)
    )");
    copy(source_path("CMakePresets.json"), scratch.path());
    write_program(scratch / "player", "#!/bin/sh\necho nonsense\n");
    output_of(
        "mkdir scripts && cp " + script("compare") + ' ' + script("run-referee") +
        " scripts && git init -q && git add . && "
        "git -c user.name=test -c user.email=test@invalid -c commit.gpgsign=false commit -qm old");
  }

  const std::string compare = "XDG_CACHE_HOME=$PWD/.git scripts/compare ";
};

TEST_F(Compare, TestsAnUncommittedEditAgainstARevision) {
  write_program(scratch / "player", "#!/bin/sh\nexec sparring random \"$@\"\n");
  nlohmann::json report = json_of(compare + "HEAD --sprt 0,200 --require-pass --startup 60s");
  EXPECT_EQ(report["sprt"]["verdict"], "pass");
  EXPECT_EQ(report["players"][0]["name"], "working-tree");
  EXPECT_EQ(report["losses"], 0);
  EXPECT_EQ(output_of("git status --short --untracked-files=no"), " M player\n");
}

TEST_F(Compare, SaysWhatKeepsItFromAnAnswer) {
  EXPECT_THAT(refusal_of(compare + "typo"), HasSubstr("'typo' is not a revision"));
  EXPECT_THAT(refusal_of("rm player; " + compare + "HEAD"),
              HasSubstr("cannot build the working tree"));
}

// CI runs scripts/selfplay on the real programs. These show that each of its gates can fail.
struct SelfPlay : Lab {
  // Its `referee` passes any `check`, and plays each `builtin:engine` as `engine`.
  std::string complaint_with(const std::string& player, const std::string& engine,
                             const std::string& before_verify = ":") const {
    create_directory(scratch / "bin");
    write_program(scratch / "bin/play4500", "#!/bin/sh\n" + player + " \"$@\"\n");
    write_program(scratch / "bin/referee",
                  "#!/bin/bash\n[[ $1 == check ]] && exit\n[[ $1 == verify ]] && " + before_verify +
                      "\nexec referee \"${@/builtin:engine*/" + engine + "}\"\n");
    const ShellResult result = sh("TMPDIR=$PWD " + script("selfplay") + " bin");
    EXPECT_EQ(result.status, 1) << result.err;
    return result.err;
  }
};

TEST_F(SelfPlay, FailsOnAForfeit) {
  EXPECT_THAT(complaint_with("echo nonsense", "builtin:rusher"), HasSubstr("had a forfeit"));
}

TEST_F(SelfPlay, FailsOnAReplayThatDoesNotVerify) {
  EXPECT_THAT(complaint_with("sparring rusher", "builtin:rusher",
                             R"(sed -i '1s/"moves":..\"A*./"moves":[["Z/' "$2/games.jsonl")"),
              HasSubstr("does not verify"));
}

TEST_F(SelfPlay, FailsBelowTheStrengthFloor) {
  // The rusher beats the random player nearly always, and cannot beat itself.
  EXPECT_THAT(complaint_with("sparring rusher", "builtin:rusher"),
              testing::ContainsRegex("scored below 0.8 against (greedy|rusher)"));
}

}  // namespace
}  // namespace test
