#include "referee/check/trials.h"

#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <algorithm>

#include "base/text.h"
#include "referee/host/call_filter.h"
#include "referee/host/command.h"
#include "referee/host/interrupt.h"
#include "referee/isolation/named_files.h"

namespace check {
namespace {

namespace fs = std::filesystem;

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
               const isolation::Limits& limits)
    : folders_(folders_of(player)),
      only_(std::move(only)),
      obstacle_(host::CallFilter::obstacle()),
      launcher_(limits) {
  forgo_core_dumps();
}

bool Trials::wants(const std::string& name) {
  known_.push_back(name);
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

const Trial& Trials::run(const std::string& name, const std::function<void(Trial&)>& play) {
  spdlog::debug("trial {}", name);
  const bool again = !trials_.empty() && trials_.back().name == name;
  trials_.push_back({name, again ? trials_.back().attempt + 1 : 1});
  Trial& trial = trials_.back();
  if (obstacle_) {
    play(trial);
  } else {
    trial.creations = watch_files(folders_, [&] { play(trial); });
  }
  return trial;
}

}  // namespace check
