// The referee's command line: picks the subcommand, and turns its end into an exit status.
#include <fcntl.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <iostream>
#include <map>

#include "base/text.h"
#include "referee/cli/subcommands.h"
#include "referee/isolation/supervisor.h"

namespace {

// If one were closed, the next pipe or file would take its number and get what is printed.
void open_missing_streams() {
  for (int stream = 0; stream < 3; ++stream) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);
  }
}

void start_logging(bool verbose) {
  spdlog::set_default_logger(spdlog::stderr_color_mt("referee"));
  spdlog::set_pattern(verbose ? "%T.%f %^%l%$: %v" : "referee: %^%l%$: %v");
  spdlog::set_level(verbose ? spdlog::level::debug : spdlog::level::info);
}

cli::Status run(int argc, char** argv) {
  CLI::App app("Runs game-playing programs against each other, and records what happens.",
               "referee");
  app.set_version_flag("--version", "referee " VERSION);
  app.require_subcommand(0, 1);
  bool verbose = false;
  std::map<const CLI::App*, cli::Action> actions;
  for (const cli::Subcommand& subcommand : cli::kSubcommands) {
    CLI::App* command = app.add_subcommand(subcommand.name, subcommand.summary);
    actions[command] = subcommand.define(*command);
    command->add_flag("-v,--verbose", verbose,
                      "Log more, such as every message to and from a player");
  }

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? cli::Status::Done : cli::Status::WrongCall;
  }
  if (app.get_subcommands().empty()) {
    std::cerr << app.help();
    return cli::Status::WrongCall;
  }
  start_logging(verbose);
  const cli::Status status = actions.at(app.get_subcommands().front())();
  if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
  return status;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc == 2 && argv[1] == isolation::kSupervisorArgument) isolation::supervise();
  open_missing_streams();
  try {
    return static_cast<int>(run(argc, argv));
  } catch (const std::exception& error) {
    std::cerr << "referee: " << base::printable_lines(error.what()) << '\n';
    return static_cast<int>(cli::Status::WrongCall);
  }
}
