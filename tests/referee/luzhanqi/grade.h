// Runs `referee check` as a script would, and reads its grade.
#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/referee/luzhanqi/table.h"
#include "tests/support/files.h"

namespace luzhanqi::table {

struct Grade {
  int status;
  std::string text;
  nlohmann::json json;

  // The criteria with this status, between spaces.
  [[nodiscard]] std::string ids(const std::string& wanted) const {
    std::string found;
    for (const nlohmann::json& criterion : json.at("criteria")) {
      if (criterion["status"] != wanted) continue;
      found += (found.empty() ? "" : " ") + criterion["id"].get<std::string>();
    }
    return found;
  }
};

// `command` is a whole check, and its temporary files go to `temporary`.
inline Grade grade_of(const std::string& command, const test::ScratchFolder& folder,
                      const test::ScratchFolder& temporary) {
  const auto result = test::shell(
      "export TMPDIR=" + test::shell_word(temporary.path().string()) + "; " + command + " --json",
      folder.path());
  EXPECT_NE(result.out, "") << command << '\n' << result.err;
  return {result.status, result.out, nlohmann::json::parse(result.out)};
}

}  // namespace luzhanqi::table
