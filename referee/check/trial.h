// One run of a program in a check, and the attempts that a trial may take. Knows no game.
#pragma once

#include <any>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "referee/check/file_watch.h"
#include "referee/check/metered_launcher.h"

namespace check {

struct Trial {
  std::string name;
  int attempt = 1;       // A trial may take several runs to force its situation.
  std::string replay{};  // As a file holds it. Empty if the run was no game.
  Creations creations{};
  std::any seen{};  // For the game's own use.
};

using Attempts = std::vector<std::unique_ptr<Trial>>;

struct TrialPlan {
  std::string name;
  // Makes one attempt, and returns whether that settles the trial. It must end every process that
  // it starts, and change nothing but the Trial: it may run beside others, and then not count.
  std::function<bool(Trial&, MeteredLauncher&)> play;
  int most_attempts = 1;
  int length = 0;  // Longer trials are started sooner.
};

}  // namespace check
