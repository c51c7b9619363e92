#include "referee/check/trials.h"

#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "player/cores.h"
#include "referee/check/side_by_side.h"
#include "referee/host/call_filter.h"
#include "referee/host/command.h"
#include "referee/host/interrupt.h"
#include "referee/isolation/named_files.h"

namespace check {
namespace {

namespace fs = std::filesystem;

// A doubt that comes so soon is of a program that needs a core to itself, and no matter of chance.
constexpr std::chrono::seconds kSoon{5};

// Where it runs, and where the files are that its command names.
std::vector<fs::path> folders_of(const std::string& player) {
  std::vector<fs::path> folders{host::names_file(player)
                                    ? fs::canonical(fs::absolute(player).parent_path())
                                    : fs::current_path()};
  for (const fs::path& file : isolation::files_named_by(player)) {
    if (isolation::is_of_system(file.native())) continue;
    if (!is_directory(file)) {
      folders.push_back(file.parent_path());
    } else if (!isolation::is_common_ground(file)) {
      folders.push_back(file);
    }
  }
  return folders;
}

// The kernel writes one with no call that could be watched.
void forgo_core_dumps() {
  rlimit limit{};
  getrlimit(RLIMIT_CORE, &limit);
  limit.rlim_cur = 0;
  setrlimit(RLIMIT_CORE, &limit);
}

}  // namespace

Trials::Trials(const std::string& player, std::vector<std::string> only,
               const isolation::Limits& limits, int jobs)
    : folders_(folders_of(player)),
      only_(std::move(only)),
      obstacle_(host::CallFilter::obstacle()),
      limits_(limits),
      jobs_(obstacle_ ? 1 : jobs) {
  forgo_core_dumps();
}

bool Trials::wants(const std::string& name) {
  if (std::ranges::count(known_, name) == 0) known_.push_back(name);
  return !host::interrupted() &&
         (only_.empty() || std::count(only_.begin(), only_.end(), name) > 0);
}

void Trials::require_known_names() const {
  for (const std::string& name : only_) {
    if (std::count(known_.begin(), known_.end(), name) > 0) continue;
    std::string problem = "--only: no trial is named " + base::excerpt(name) + "; the names are";
    for (const std::string& known : known_) problem += " " + known;
    throw std::invalid_argument(problem);
  }
}

std::vector<const Trial*> Trials::run(const TrialPlan& plan) {
  play_ahead();
  auto played = played_ahead_.extract(plan.name);
  Attempts attempts = played ? std::move(played.mapped()) : play_alone(plan);
  std::vector<const Trial*> counted;
  for (auto& trial : attempts) counted.push_back(trials_.emplace_back(std::move(trial)).get());
  return counted;
}

// After a doubt all of them are played again, so that a fault that comes by chance has its chance.
void Trials::play_ahead() {
  const std::vector<TrialPlan> plans = std::exchange(expected_, {});
  while (jobs_ > 1 && plans.size() > 1 && !host::interrupted()) {
    const host::Clock::time_point began = host::Clock::now();
    if (auto played = play_side_by_side(plans, jobs_, limits_)) {
      for (Attempts& attempts : *played) played_ahead_[attempts[0]->name].swap(attempts);
      return;
    }
    const int cores = player::usable_cores();
    jobs_ = cores < jobs_ && host::Clock::now() - began < kSoon ? cores : 1;
    if (host::interrupted()) return;
    spdlog::info("again, {} at a time: the player was late, or needs files or memory to itself",
                 jobs_);
  }
}

Attempts Trials::play_alone(const TrialPlan& plan) const {
  Attempts attempts;
  for (bool is_settled = false; !is_settled && std::ssize(attempts) < plan.most_attempts;) {
    spdlog::debug("trial {}", plan.name);
    const int attempt = static_cast<int>(attempts.size()) + 1;
    Trial& trial = *attempts.emplace_back(std::make_unique<Trial>(Trial{plan.name, attempt}));
    MeteredLauncher launcher(limits_);
    const auto play = [&] { is_settled = plan.play(trial, launcher) || host::interrupted(); };
    if (obstacle_) {
      play();
    } else {
      trial.creations = watch_files(folders_, play);
    }
  }
  return attempts;
}

}  // namespace check
