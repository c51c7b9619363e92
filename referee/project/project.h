// How a team's folder is built, and how the player in it is run.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace project {

inline constexpr std::string_view kSettingsFile = "referee.toml";

// What a team has chosen, in that file or on the command line.
struct Settings {
  std::optional<std::string> game{};
  std::optional<std::string> build{};
  std::optional<std::string> run{};

  // With `others` for all that these leave open.
  [[nodiscard]] Settings over(const Settings& others) const;
  bool operator==(const Settings&) const = default;
};

// Nothing is chosen if `folder` has no such file. Throws std::invalid_argument, with the line and
// the cause, for one that is not TOML, has an unknown key, or is over 16 KiB.
[[nodiscard]] Settings read_settings(const std::filesystem::path& folder);
// That file, with a comment on each setting.
[[nodiscard]] std::string settings_text(const Settings& settings, std::string_view program);

struct Recipe {
  std::string build;  // A shell command to run in the folder. Empty if there is nothing to build.
  std::string run;    // A player as on the command line, to someone who stands in the folder.
};

// Empty if `folder` has none of the files that make looks for.
[[nodiscard]] std::filesystem::path makefile_in(const std::filesystem::path& folder);

// What is `chosen`, or else `make` if the folder has a makefile, and ./PROGRAM. It does not read
// the folder's settings.
[[nodiscard]] Recipe recipe_for(const std::filesystem::path& folder, std::string_view program,
                                const Settings& chosen);

// `run`, as a player that means the same from any folder. Throws std::runtime_error if it is a lone
// path at which the build has left nothing.
[[nodiscard]] std::string player_in(const std::filesystem::path& folder, const std::string& run);

// What comes before the path or the command in `run`, as "cs5500:" does. Empty if nothing does.
[[nodiscard]] std::string_view dialect_prefix(std::string_view run);

}  // namespace project
