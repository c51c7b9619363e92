#include "referee/project/ci_job.h"

#include <fmt/ranges.h>
#include <link.h>
#include <sys/utsname.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "referee/host/command.h"
#include "referee/project/tool.h"
#include "referee/project/toolchain.h"

namespace project {
namespace {

constexpr std::string_view kWorkflow =
    R"(# Builds the player as referee.toml says, checks it, and fails if it forfeits against itself.
name: referee
on: [push, pull_request]

jobs:
  referee:
    runs-on: {runner}
    container: {image}  # The system that the referee was built for.
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - name: Install the tools
        run: |
          apt-get update
          DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
            {tools} \
            {libraries}
      - uses: actions/checkout@v4
        with:
          submodules: recursive
      - name: Install the referee
        run: |
          {install}
      - name: Build, check and play
        run: |
          cd {folder}
          PLAYER=$(referee build)
          # The wide margin is for a machine that is shared with other jobs.
          referee check{check_options} "$PLAYER" --margin 1s --out "$GITHUB_WORKSPACE/runs/check"
          referee {self_play} --games 10 --time/move 300ms --margin 1s \
            --fail-on-forfeit --out "$GITHUB_WORKSPACE/runs/self-play"
      - name: Keep the replays of a failure
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: replays
          path: runs
)";

// Those that this program names itself, as "libfmt.so.9".
std::vector<std::string> needed_libraries() {
  const char* names = nullptr;
  std::vector<std::size_t> offsets;
  for (const ElfW(Dyn)* entry = _DYNAMIC; entry->d_tag != DT_NULL; ++entry) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader has put an address there.
    if (entry->d_tag == DT_STRTAB) names = reinterpret_cast<const char*>(entry->d_un.d_ptr);
    if (entry->d_tag == DT_NEEDED) offsets.push_back(entry->d_un.d_val);
  }
  std::vector<std::string> libraries;
  libraries.reserve(offsets.size());
  for (const std::size_t offset : offsets) libraries.emplace_back(names + offset);
  return libraries;
}

std::string machine_name() {
  utsname system{};
  uname(&system);
  return system.machine;
}

}  // namespace

std::optional<System> this_system() {
  if (host::program_on_path("dpkg-query").empty()) return std::nullopt;
  const ToolResult image = run_tool({"sh",
                                     {"-c", R"(. /etc/os-release
      if [ "$UBUNTU_CODENAME" ]; then printf ubuntu:%s "$UBUNTU_CODENAME"
      else printf debian:%s "${DEBIAN_CODENAME:-${VERSION_CODENAME:?}}"; fi)"},
                                     {},
                                     {}});
  // A package lists one of these two paths. A pattern for both takes twenty times as long to find.
  std::vector<std::string> query{"--search"};
  const std::vector<std::string> libraries = needed_libraries();
  for (const std::string& library : libraries) {
    for (const char* top : {"", "/usr"}) {
      query.push_back(fmt::format("{}/lib/{}-linux-gnu/{}", top, machine_name(), library));
    }
  }
  const ToolResult owners = run_tool({"dpkg-query", query, {}, {}});
  const auto is_owned = [&](const std::string& library) {
    return owners.out.find('/' + library + '\n') != std::string::npos;
  };
  if (!image.exit.clean() || !std::ranges::all_of(libraries, is_owned)) return std::nullopt;

  std::set<std::string> packages;
  std::istringstream lines(owners.out);
  for (std::string line; std::getline(lines, line);) {
    const std::string name = line.substr(0, line.find(':'));
    if (name.find(' ') == std::string::npos)
      packages.insert(name);  // Else it tells of a diversion.
  }
  return System{image.out, {packages.begin(), packages.end()}};
}

std::string workflow_of(const CiJob& job) {
  std::set<std::string> tools = toolchain_for(job.files);
  // The player may come later, as any of the starters, and the job is not written again.
  if (tools.empty()) tools = toolchain_for({"Main.java"});
  tools.insert({"ca-certificates", "g++", "git", "make", "python3"});
  const bool downloads = !job.package_url.empty();
  const std::string install =
      downloads
          ? fmt::format(
                "curl --fail --location --output /tmp/referee.deb {}\n"
                "          DEBIAN_FRONTEND=noninteractive apt-get install -y /tmp/referee.deb",
                host::shell_word(job.package_url))
          : fmt::format("install {} /usr/local/bin/referee", kCiReferee);
  return fmt::format(
      kWorkflow,
      fmt::arg("runner", machine_name() == "aarch64" ? "ubuntu-24.04-arm" : "ubuntu-latest"),
      fmt::arg("image", job.system.image),
      fmt::arg("tools", fmt::format("{}", fmt::join(tools, " "))),
      fmt::arg("libraries",
               downloads ? "curl" : fmt::format("{}", fmt::join(job.system.packages, " "))),
      fmt::arg("install", install), fmt::arg("folder", host::shell_word(job.folder.string())),
      fmt::arg("check_options", job.check_options), fmt::arg("self_play", job.self_play));
}

}  // namespace project
