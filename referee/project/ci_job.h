// A GitHub Actions job that builds a team's player, checks it, and plays it against itself.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace project {

// From the top of the repository.
inline constexpr std::string_view kCiJob = ".github/workflows/referee.yml";
inline constexpr std::string_view kCiReferee = ".github/referee";

// What a copy of this very referee needs in order to run on another machine.
struct System {
  std::string image;  // Of a container, as "debian:bookworm".
  std::vector<std::string> packages;
};

// Nothing unless it is Debian, Ubuntu or one of their kin, with all libraries from its packages.
[[nodiscard]] std::optional<System> this_system();

struct CiJob {
  System system;
  std::string package_url;       // Of the suite's .deb. If it is empty, kCiReferee is installed.
  std::filesystem::path folder;  // The player's, from the top of the repository.
  std::vector<std::filesystem::path> files;  // The player's, which tell what tools it needs.
  std::string check_options;
  std::string self_play;  // The referee's arguments for a run of "$PLAYER" against itself.
};

[[nodiscard]] std::string workflow_of(const CiJob& job);

}  // namespace project
