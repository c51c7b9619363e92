#include "referee/cli/sprt_options.h"

#include <CLI/CLI.hpp>
#include <sstream>

#include "base/text.h"

namespace cli {

void SprtOptions::add_to(CLI::App& command, RunOptions& run) {
  const auto set_bounds = [this](const std::string& text) {
    std::istringstream words(text);
    char comma = 0;
    char more = 0;
    if (words >> sprt_.elo0 >> comma >> sprt_.elo1 && comma == ',' && !(words >> more)) return;
    throw CLI::ValidationError("--sprt", base::excerpt(text) + " is not two numbers, as in 0,10");
  };
  CLI::Option* bounds = command.add_option_function<std::string>(
      "--sprt", set_bounds, "Stop when it is clear which of the two the first's lead is nearer to");
  bounds->type_name("ELO0,ELO1");
  command.add_option("--alpha", sprt_.alpha, "SPRT's chance to pass at a lead of ELO0 (0.05)")
      ->type_name("P")
      ->needs(bounds);
  command.add_option("--beta", sprt_.beta, "SPRT's chance to fail at a lead of ELO1 (0.05)")
      ->type_name("P")
      ->needs(bounds);
  command
      .add_flag("--normalised,--normalized", sprt_.normalised,
                "ELO0 and ELO1 are in normalised Elo, so they alone set the test's length")
      ->needs(bounds);
  run.report.add_require_pass(command);
}

std::optional<arena::Sprt> SprtOptions::test(const CLI::App& command, const RunOptions& run) const {
  const bool is_asked = command.count("--sprt") > 0;
  const bool sharded = run.shard.count > 1;
  if (is_asked && sharded && command.count("--games") == 0) {
    throw std::invalid_argument("a shard cannot stop by SPRT, so it needs --games");
  }
  if (run.report.require_pass && (sharded || !is_asked)) {
    throw std::invalid_argument("--require-pass needs --sprt; with shards, give it to `merge`");
  }
  if (!is_asked) return std::nullopt;
  sprt_.validate();
  return sprt_;
}

}  // namespace cli
