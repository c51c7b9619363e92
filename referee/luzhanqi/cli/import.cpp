// referee import FILE...
#include <CLI/CLI.hpp>
#include <iostream>
#include <nlohmann/json.hpp>

#include "base/files.h"
#include "base/text.h"
#include "referee/cli/options.h"
#include "referee/cli/output.h"
#include "referee/luzhanqi/cli/subcommands.h"
#include "replays/luzhanqi/ccgc_import.h"
#include "replays/luzhanqi/format.h"
#include "replays/luzhanqi/verdict_text.h"

namespace cli {
namespace {

struct ImportArguments {
  std::vector<std::string> files;
  std::string replay_path;
  bool json = false;
};

luzhanqi::ImportedGame read_import(const std::string& file) {
  const std::string bytes = base::read_file(file, luzhanqi::kLargestImport);
  try {
    return luzhanqi::import_ccgc(bytes);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error("cannot import " + file + ": " + error.what());
  }
}

Status import_games(const ImportArguments& arguments) {
  if (arguments.files.size() > 1 && !arguments.replay_path.empty()) {
    throw CLI::ValidationError("--replay", "it holds one game, so give one file with it");
  }
  const Output output(arguments.replay_path, kLuzhanqiReplay, "import");
  // All are read first, so that a bad file leaves no half of the job behind.
  std::vector<luzhanqi::ImportedGame> games;
  for (const std::string& file : arguments.files) {
    output.require_apart_from(file, "the file to import");
    games.push_back(read_import(file));
  }
  base::Json results = base::Json::array();
  for (std::size_t i = 0; i < games.size(); ++i) {
    const auto& [replay, notes] = games[i];
    const std::string path = output.save_json(luzhanqi::to_text(replay));
    base::Json& result = results.emplace_back(luzhanqi::verdict_to_json(replay));
    result.update({{"file", arguments.files[i]}, {"replay", path}, {"notes", notes}});
    if (arguments.json) continue;
    std::cout << base::printable(arguments.files[i]) << ": " << luzhanqi::headline(replay) << '\n';
    for (const std::string& note : notes) std::cout << note << '\n';
    std::cout << "Replay: " << base::printable(path) << '\n';
  }
  if (arguments.json) std::cout << base::to_line({{"games", results}}) << '\n';
  return Status::Done;
}

}  // namespace

Action define_import(CLI::App& command) {
  const auto arguments = std::make_shared<ImportArguments>();
  command.add_option("files", arguments->files, "Logs of the CCGC's platform, or game records")
      ->type_name("FILE")
      ->required();
  command.add_option("--replay", arguments->replay_path, "Where to save it (default: under runs/)")
      ->type_name("FILE");
  add_json_flag(command, arguments->json);
  return [arguments] { return import_games(*arguments); };
}

}  // namespace cli
