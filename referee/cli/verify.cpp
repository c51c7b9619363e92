// referee verify REPLAY...
#include <CLI/CLI.hpp>
#include <iostream>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "referee/cli/options.h"
#include "referee/cli/subcommands.h"
#include "referee/cli/verify_run.h"

namespace cli {
namespace {

struct VerifyArguments {
  std::vector<std::string> paths;
  bool json = false;
};

Verification verify_file(const Games& games, const std::string& path) {
  try {
    const base::Document replay = base::Document::read(path);
    return {1, {}, games.game_of(replay).headline(replay)};
  } catch (const base::FormatError& error) {
    return {0, {error.what()}, {}};
  }
}

void print_verification(const std::string& path, const Verification& found) {
  for (const std::string& fault : found.faults) {
    std::cout << "FAULT  " << base::printable(fault) << '\n';
  }
  if (found.verified == 0 && !found.faults.empty()) return;
  std::cout << "ok     " << base::printable(path) << ": " << found.account << '\n';
}

Status verify(const Games& games, const VerifyArguments& arguments) {
  Verification all;
  bool unreadable = false;
  for (const std::string& path : arguments.paths) {
    try {
      const Verification found =
          arena::is_run(path) ? verify_run(games, path) : verify_file(games, path);
      if (!arguments.json) print_verification(path, found);
      all.verified += found.verified;
      all.faults.insert(all.faults.end(), found.faults.begin(), found.faults.end());
    } catch (const std::runtime_error& error) {
      std::cerr << "referee: " << base::printable(error.what()) << '\n';
      unreadable = true;
    }
  }
  if (arguments.json) {
    std::cout << base::to_line({{"verified", all.verified}, {"faults", all.faults}}) << '\n';
  }
  if (unreadable) return Status::WrongCall;
  return all.faults.empty() ? Status::Done : Status::FaultFound;
}

}  // namespace

Action define_verify(CLI::App& command, const Games& games) {
  const auto arguments = std::make_shared<VerifyArguments>();
  command.add_option("replay", arguments->paths, "Replay files or run folders")
      ->type_name("")
      ->required();
  add_json_flag(command, arguments->json);
  return [&games, arguments] { return verify(games, *arguments); };
}

}  // namespace cli
