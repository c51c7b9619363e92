// Runs the referee as a user would, in a scratch folder that holds a small castle.
#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "replays/castle/format.h"
#include "tests/support/files.h"
#include "tests/support/paths.h"
#include "tests/support/shell.h"

namespace castle::keep {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// No test may lose on time because the machine is busy.
inline const std::string kPatience = " --time/move 60s ";

// A player that answers its prompts with `answers`, in order, and then runs `afterwards`.
inline std::string script(const std::vector<std::string>& answers,
                          const std::string& afterwards = "cat >/dev/null") {
  std::string text = "await() { while read -r line && [ -n \"$line\" ]; do :; done; }; ";
  for (const std::string& answer : answers)
    text += "await; printf %s " + test::shell_word(answer) + "; ";
  return test::shell_word(text + afterwards);
}

class Keep : public testing::Test {
 protected:
  Keep() { test::write_file(folder / "keep.json", sample("castle-file-v1.json")); }

  static std::string sample(const std::string& name) {
    return test::read_file(test::source_path("tests/replays/samples/" + name));
  }
  test::ShellResult run(const std::string& command, std::string_view input = {}) {
    return test::shell(command, folder.path(), input);
  }
  nlohmann::json json_of(const std::string& command) {
    const test::ShellResult result = run(command);
    EXPECT_EQ(result.status, 0) << result.err;
    return nlohmann::json::parse(result.out);
  }
  // Plays in keep.json. Reading the replay verifies it.
  Replay play(const std::string& arguments) {
    latest = run("referee castle --castle keep.json --seed 1 --replay game.json " + arguments);
    EXPECT_EQ(latest.status, 0) << latest.err;
    return read_replay(base::Document::read(folder / "game.json"));
  }

  test::ScratchFolder folder;
  test::ShellResult latest{};
};

}  // namespace castle::keep
