#include "referee/cli/isolation_options.h"

#include <CLI/CLI.hpp>

namespace cli {

void add_limit_options(CLI::App& command, isolation::Limits& limits) {
  command.add_option("--memory", limits.memory_mib, "The most memory for each seat")
      ->check(CLI::Range(16, isolation::kMostMemoryMib).description(""))
      ->type_name("MIB")
      ->capture_default_str();
  command
      .add_option("--processes", limits.processes, "The most processes and threads for each seat")
      ->check(CLI::Range(1, isolation::kMostProcesses).description(""))
      ->type_name("N")
      ->capture_default_str();
}

void add_isolation_options(CLI::App& command, isolation::Settings& settings) {
  CLI::Option* off = command.add_flag_callback(
      "--no-isolation", [&settings] { settings.mode = isolation::Mode::Off; },
      "Run players with no sandbox and no limits");
  add_limit_options(command, settings.limits);
  off->excludes("--memory", "--processes");
  command
      .add_option("--share", settings.shared,
                  "A folder that all players read and write; repeatable")
      ->check(CLI::ExistingDirectory.description(""))
      ->type_name("DIR")
      ->allow_extra_args(false)
      ->excludes(off);
}

void add_keep_writes_flag(CLI::App& command, isolation::Settings& settings) {
  command
      .add_flag_callback(
          "--keep-writes", [&settings] { settings.mode = isolation::Mode::KeepWrites; },
          "Run players where they are, for those that learn between games")
      ->excludes("--no-isolation");
}

}  // namespace cli
