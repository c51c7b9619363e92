// A player that does not get through an opening that it was given.
#pragma once

#include <string>

#include "referee/host/start_error.h"

namespace host {

// The game that was asked for never began, so like any failure to start it has no verdict.
class OpeningError : public StartError {
 public:
  // It sent a choice of its own. `how` says how a program opts in.
  [[nodiscard]] static OpeningError ignored(const std::string& player, const std::string& what,
                                            const std::string& how) {
    return {player + " does not follow a given opening: " + what + ".\nTo opt in, " + how +
                " See \"Given openings\" in writing-a-player.md.",
            true};
  }
  // It broke a rule on the way, as the `explanation` says.
  [[nodiscard]] static OpeningError failed(const std::string& explanation) {
    return {"the given opening was not played to its end:" +
                explanation.substr(0, explanation.find_last_not_of('\n') + 1),
            false};
  }

  [[nodiscard]] bool is_ignored() const { return is_ignored_; }

 private:
  OpeningError(const std::string& text, bool is_ignored)
      : StartError(text), is_ignored_(is_ignored) {}

  bool is_ignored_;
};

}  // namespace host
