// What was found of one team's archive, before any rubric gives it points.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/json.h"
#include "referee/check/checklist.h"

namespace grade {

inline constexpr check::Criterion kPacking{"packing", "is a .tar.gz that needs no repair"};
inline constexpr check::Criterion kReadme{"readme", "has a file named README, in UTF-8"};
inline constexpr check::Criterion kBuild{"build", "builds, and leaves a player that starts"};

struct Failure {
  std::string evidence;
  std::string repeat{};  // A command that shows it again.
  std::string replay{};  // A file name.
};

struct Finding {
  std::string id;
  std::string claim;
  check::Mark mark = check::Mark::Unchecked;
  std::string note{check::kCameFirst};
  std::vector<Failure> failures{};
  bool is_beyond_system = false;  // As in check::Checklist::Item.
};

// How far the archive got.
enum class Stage { BadArchive, NoBuild, NoStart, CheckCutShort, Checked };
[[nodiscard]] std::string_view name_of(Stage stage);

struct Result {
  std::string team;
  std::string archive;  // Absolute.
  std::string digest{};
  std::string terms{};                 // A digest of all else that bears on the marks.
  std::vector<std::string> options{};  // Those behind the terms, to say how other terms differ.
  Stage stage = Stage::BadArchive;
  std::vector<Finding> findings{};
  std::vector<std::string> notes{};  // For the team.
  std::string build_output{};
  std::string player{};  // Its folder under players/. Empty if it has none that starts.
  std::map<std::string, std::string> replays{};  // By their names. Saved apart from the rest.

  [[nodiscard]] Finding& finding(std::string_view id);
  void pass(const check::Criterion& criterion);
  void fail(const check::Criterion& criterion, std::string evidence);
};

// A criterion as `referee check --json` has it.
[[nodiscard]] Finding read_finding(const base::Field& field);
[[nodiscard]] base::Json to_json(const Finding& finding);

[[nodiscard]] std::string format_result(const Result& result);
// Throws base::FormatError.
[[nodiscard]] Result read_result(const base::Document& document);

}  // namespace grade
