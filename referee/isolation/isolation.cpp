#include "referee/isolation/isolation.h"

#include <sched.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "base/temporary_folder.h"
#include "player/cores.h"
#include "referee/host/call_filter.h"
#include "referee/host/core_set.h"
#include "referee/host/interrupt.h"
#include "referee/host/landlock.h"
#include "referee/isolation/sandboxed_player.h"
#include "referee/isolation/walls.h"

namespace isolation {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kMostIdle = 256;

// After each fault of one game. They outlast a rebuild's moment without a file.
constexpr std::array kPauses{0ms, 0ms, 50ms, 200ms, 500ms, 1000ms, 2000ms, 2000ms};

Settings with_real_paths(Settings settings) {
  for (std::string& folder : settings.shared) {
    std::error_code error;
    if (!fs::is_directory(folder, error))
      throw std::invalid_argument("--share: " + folder + " is not a folder");
    folder = fs::canonical(folder);
  }
  return settings;
}

Settings in_place(Settings settings) {
  if (settings.mode == Mode::Private) settings.mode = Mode::KeepWrites;
  return settings;
}

const std::string& filter_obstacle() {
  static const std::string kObstacle = host::CallFilter::obstacle().value_or("");
  return kObstacle;
}

// Where there is just one core for each job, this thread keeps to its own, and so does each sandbox
// that it makes: waking a process on another core costs more than a quick player's move does.
// Returns the core, or -1.
int take_own_core(int job, int jobs) {
  if (gettid() == getpid()) return -1;  // All later threads would inherit its one core.
  const host::CoreSet cores = host::CoreSet::of(0);
  return cores.size() == jobs && cores.part(job, 1).impose_on(0) ? sched_getcpu() : -1;
}

}  // namespace

Isolation::Isolation(Manifest manifest, const Settings& settings, const fs::path& run_folder,
                     int jobs)
    : settings_(with_real_paths(settings)),
      run_folder_(run_folder.empty() ? run_folder : fs::canonical(run_folder)),
      jobs_(jobs),
      files_(std::move(manifest)) {
  files_.require_as_recorded();
}

Isolation::Isolation(const Entrants& entrants, Settings settings)
    : Isolation(survey(entrants), in_place(std::move(settings)), {}, 1) {}

Isolation::~Isolation() {
  for (const Berth& berth : idle_) berth.sandbox->doom();
}

void Isolation::warn_once(const std::string& key, const std::string& text) {
  const std::lock_guard lock(mutex_);
  if (warnings_.insert(key).second) spdlog::warn("{}", text);
}

void Isolation::despite_faults(const std::function<void()>& play) {
  for (const std::chrono::milliseconds pause : kPauses) {
    try {
      return play();
    } catch (const host::MachineFault& fault) {
      if (!host::await_interrupt(pause)) {
        warn_once(fault.what(), std::string("a game is played again: ") + fault.what());
      }
    }
  }
  play();
}

std::unique_ptr<host::Launched> Isolation::launch(const host::Command& command,
                                                  const host::Streams& streams) {
  // The supervisor would meet these errors too, but has no way to word them.
  std::ignore = host::confinement_for(command);
  if (command.player.find_first_not_of(" \t\r\n") == std::string::npos)
    std::ignore = host::resolve(command);

  // Each job is a thread.
  static std::atomic<int> threads = 0;
  thread_local const int thread = threads++;
  const int job = thread % jobs_;
  thread_local const int core = take_own_core(job, jobs_);
  return std::make_unique<SandboxedPlayer>(*this, take(command.player, core), Launch{command, job},
                                           streams);
}

Isolation::Berth Isolation::take(const std::string& command, int core) {
  std::list<Berth> taken;
  const int edition = files_.edition();
  do {
    taken.clear();
    const std::lock_guard lock(mutex_);
    const auto found = std::find_if(idle_.begin(), idle_.end(), [&](const Berth& idle) {
      return idle.command == command && idle.core == core;
    });
    if (found != idle_.end()) taken.splice(taken.end(), idle_, found);
  } while (!taken.empty() && taken.front().edition < edition);
  Berth berth = taken.empty() ? make(command) : std::move(taken.front());
  berth.core = core;
  return berth;
}

Isolation::Berth Isolation::make(const std::string& command) {
  const int edition = files_.edition();
  const Manifest manifest = files_.manifest();
  const std::string& program = manifest.players.at(command).program;
  Brief brief{Method::InPlace,
              places_for(manifest, command, settings_.shared, run_folder_),
              {},
              fs::current_path(),
              settings_.limits,
              filter_obstacle(),
              std::max(player::usable_cores() / jobs_, 1),
              !secrets_from(manifest.players.at(command)).empty()};
  const auto by = [&](Method method) {
    brief.method = method;
    if (method != Method::InPlace) {
      brief.workplace = base::TemporaryFolder("", manifest.store).keep();
    }
    Berth berth{command, program.empty() ? command : program, edition,
                std::make_unique<Sandbox>(brief), brief.is_stranger};
    if (const std::string& gap = berth.sandbox->gap(); !gap.empty() && !run_folder_.empty())
      warn_once(gap, gap);
    return berth;
  };
  if (settings_.mode == Mode::KeepWrites) return by(Method::InPlace);
  if (namespaces_ != Namespaces::Withheld) {
    try {
      Berth berth = by(Method::Mounts);
      namespaces_ = Namespaces::Granted;
      return berth;
    } catch (const host::MachineFault& fault) {
      spdlog::debug("turning to a mirror: {}", fault.what());
      // Where they have worked before, the fault lay in one folder.
      Namespaces untried = Namespaces::Untried;
      namespaces_.compare_exchange_strong(untried, Namespaces::Withheld);
    }
  }
  return by(Method::Mirror);
}

void Isolation::give_back(Berth berth) {
  std::list<Berth> surplus;
  const std::lock_guard lock(mutex_);
  idle_.push_front(std::move(berth));
  if (idle_.size() > kMostIdle) surplus.splice(surplus.end(), idle_, std::prev(idle_.end()));
}

}  // namespace isolation
