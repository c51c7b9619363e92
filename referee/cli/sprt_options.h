// The options that make a run of two sides stop once they are told apart.
#pragma once

#include <optional>

#include "referee/arena/statistics/sprt.h"
#include "referee/cli/run_options.h"

namespace cli {

// Where a test ends if it has no verdict, unless --games says otherwise.
inline constexpr arena::GameNumber kMostSprtGames = 100'000;

// --sprt, --alpha, --beta, --normalised and --require-pass.
class SprtOptions {
 public:
  void add_to(CLI::App& command, RunOptions& run);

  // Nothing without --sprt. Throws for options that make no test. `command` has --games.
  [[nodiscard]] std::optional<arena::Sprt> test(const CLI::App& command,
                                                const RunOptions& run) const;

 private:
  arena::Sprt sprt_;
};

}  // namespace cli
