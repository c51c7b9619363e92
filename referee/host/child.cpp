#include "referee/host/child.h"

#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>

#include "referee/host/landlock.h"
#include "referee/host/spawn.h"

namespace host {
namespace {

class PlayingChild final : public Launched {
 public:
  PlayingChild(const Command& command, const Streams& streams,
               const std::optional<Landlock>& confinement)
      : child_(command.player, resolve(command), streams,
               [&, referee = getpid()] {
                 return prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == referee &&
                        (!confinement || confinement->enter());
               }),
        exited_(static_cast<int>(
            checked(syscall(SYS_pidfd_open, child_.id(), 0),
                    "this system cannot watch a process with pidfd_open (Linux 5.3 or later)"))) {}

  [[nodiscard]] int descriptor() const override { return exited_.number(); }

  News news() override {
    // The child stays a zombie, so that its number cannot go to another group before its end.
    siginfo_t status{};
    checked(waitid(P_PID, child_.id(), &status, WEXITED | WNOWAIT), "cannot wait for a player");
    return {Exit{status.si_code != CLD_EXITED, status.si_status}};
  }

  void set_idle(bool /*idle*/) override {}
  void finish() override { child_.end(); }

 private:
  Child child_;
  Descriptor exited_;
};

}  // namespace

Child::Child(const std::string& name, Invocation invocation, const Streams& streams,
             const std::function<bool()>& prepare)
    : id_(spawn(std::move(invocation), streams, [&] {
        group_.lead_group();
        return prepare();
      })) {
  if (id_ < 0) throw_launch_failure(name, -id_);
}

void Child::end() {
  if (id_ == 0) return;
  kill(-id_, SIGKILL);
  // It may have joined another group, or become another user's (sudo) and be beyond reach.
  const bool doomed = kill(id_, SIGKILL) == 0;
  waitpid(std::exchange(id_, 0), nullptr, doomed ? 0 : WNOHANG);
}

// NOLINTNEXTLINE(bugprone-exception-escape): the watchdog was started with the first player.
ChildLauncher::~ChildLauncher() {
  if (has_launched_) end_strays();
}

std::unique_ptr<Launched> ChildLauncher::launch(const Command& command, const Streams& streams) {
  auto child = std::make_unique<PlayingChild>(command, streams, confinement_for(command));
  has_launched_ = true;
  return child;
}

}  // namespace host
