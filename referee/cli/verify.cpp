// referee verify REPLAY...
#include <CLI/CLI.hpp>
#include <iostream>
#include <nlohmann/json.hpp>

#include "referee/cli/games.h"
#include "referee/cli/options.h"
#include "referee/cli/replay_argument.h"
#include "replays/text.h"

namespace cli {
namespace {

struct VerifyArguments {
  std::vector<std::string> paths;
  bool json = false;
};

struct Verification {
  std::int64_t verified = 0;
  std::vector<std::string> faults;
  std::string last_verdict;
};

Verification verify_path(const std::string& path) {
  Verification found;
  for_each_replay(path, [&](const ReplayLoader& load) {
    try {
      const replays::Document replay = load();
      found.last_verdict = support_for(replay).verify(replay);
      ++found.verified;
    } catch (const replays::FormatError& error) {
      found.faults.emplace_back(error.what());
    }
  });
  return found;
}

void print_verification(const std::string& path, const Verification& found) {
  for (const std::string& fault : found.faults) {
    std::cout << "FAULT  " << replays::printable(fault) << '\n';
  }
  if (found.verified == 0 && !found.faults.empty()) return;
  std::cout << "ok     " << replays::printable(path) << ": "
            << (found.verified == 1 ? found.last_verdict
                                    : std::to_string(found.verified) + " games")
            << '\n';
}

Status verify(const VerifyArguments& arguments) {
  Verification all;
  bool unreadable = false;
  for (const std::string& path : arguments.paths) {
    try {
      const Verification found = verify_path(path);
      if (!arguments.json) print_verification(path, found);
      all.verified += found.verified;
      all.faults.insert(all.faults.end(), found.faults.begin(), found.faults.end());
    } catch (const std::runtime_error& error) {
      std::cerr << "referee: " << replays::printable(error.what()) << '\n';
      unreadable = true;
    }
  }
  if (arguments.json) {
    std::cout << replays::to_line({{"verified", all.verified}, {"faults", all.faults}}) << '\n';
  }
  if (unreadable) return Status::WrongCall;
  return all.faults.empty() ? Status::Done : Status::FaultFound;
}

}  // namespace

Action define_verify(CLI::App& command) {
  const auto arguments = std::make_shared<VerifyArguments>();
  command.add_option("replay", arguments->paths, "Replay files or run folders")
      ->type_name("")
      ->required();
  add_json_flag(command, arguments->json);
  return [arguments] { return verify(*arguments); };
}

}  // namespace cli
