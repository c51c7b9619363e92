#include "referee/host/child.h"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <optional>

// Boost.Process is the launcher only: its pipes leak into other games' players, and its waits are
// not safe on several threads.
#define BOOST_PROCESS_USE_STD_FS
#define BOOST_POSIX_HAS_VFORK 1  // Linux has it, although POSIX dropped it.
#include <boost/version.hpp>
#if BOOST_VERSION >= 108600
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/error.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
#include <boost/process/v1/posix.hpp>
namespace bp = boost::process::v1;
#else
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/error.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/posix.hpp>
namespace bp = boost::process;
#endif

#include "referee/host/confinement.h"

namespace host {
namespace {

// Readies the referee for having players, once. Returns the limit on descriptors that it was
// given, which players get in their turn.
const rlimit& prepare_referee() {
  static const rlimit kGiven = [] {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);  // If it came ignored, exit statuses would be lost.
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    const rlimit raised{limit.rlim_max, limit.rlim_max};  // A player takes four descriptors.
    setrlimit(RLIMIT_NOFILE, &raised);
    return limit;
  }();
  return kGiven;
}

// What the child does between vfork and exec. It shares the referee's memory until then, which
// makes a launch cheap: it may make system calls only, and it can leave its errno in `failure`.
struct ChildSetup : bp::extend::handler {
  const WatchedGroup& group;
  const std::array<int, 3>& streams;
  const std::filesystem::path& folder;
  const std::optional<Confinement>& confinement;
  char** environment;
  volatile int& failure;
  const rlimit& descriptor_limit = prepare_referee();
  pid_t referee = getpid();

  template <class Executor>
  void on_setup(Executor& executor) const {
    executor.env = environment;
  }

  template <class Executor>
  void on_exec_setup(Executor& /*executor*/) const {
    group.lead_group();
    require(prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == referee);
    std::signal(SIGPIPE, SIG_DFL);
    for (int i = 0; i < 3; ++i) require(dup2(streams[i], i) == i);
    close_range(3, ~0U, CLOSE_RANGE_CLOEXEC);
    setrlimit(RLIMIT_NOFILE, &descriptor_limit);
    require(folder.empty() || chdir(folder.c_str()) == 0);
    require(!confinement || confinement->enter());
  }

  template <class Executor>
  void on_exec_error(Executor& /*executor*/, const std::error_code& /*error*/) const {
    require(false);
  }

  void require(bool success) const {
    if (success) return;
    failure = errno;
    _exit(127);
  }
};

}  // namespace

std::string Exit::describe() const {
  if (!by_signal) return "exited with status " + std::to_string(number);
  const char* name = sigdescr_np(number);
  return "was ended by signal " + std::to_string(number) + " (" + (name ? name : "unnamed") + ")";
}

Child::Child(const Command& command, const std::array<int, 3>& streams) {
  int failure = launch(resolve(command), streams, command.confine);
  if (failure == ENOEXEC) {
    end();
    failure = launch(through_shell(resolve(command)), streams, command.confine);
  }
  if (failure == 0) {
    exit_descriptor_ = Descriptor(static_cast<int>(syscall(SYS_pidfd_open, id_, 0)));
    if (exit_descriptor_.is_open()) return;
    failure = errno;
  }
  end();
  throw StartError(command.player, "the system says: " + std::generic_category().message(failure));
}

int Child::launch(Invocation invocation, const std::array<int, 3>& streams, bool confine) {
  std::vector<char*> environment(invocation.environment.size() + 1);
  std::transform(invocation.environment.begin(), invocation.environment.end(), environment.begin(),
                 [](std::string& entry) { return entry.data(); });
  std::optional<Confinement> confinement;
  if (confine) confinement.emplace();

  volatile int failure = 0;
  std::error_code error;
  bp::child child(
      bp::exe = invocation.program, bp::args = invocation.arguments, bp::posix::use_vfork, error,
      ChildSetup{{}, group_, streams, invocation.folder, confinement, environment.data(), failure});
  if (error) return error.value();
  id_ = child.id();
  child.detach();
  return failure;
}

Exit Child::exit() const {
  // The child stays a zombie, so that its number cannot go to another group before end().
  siginfo_t status{};
  checked(waitid(P_PID, id_, &status, WEXITED | WNOWAIT), "cannot wait for a player");
  return {status.si_code != CLD_EXITED, status.si_status};
}

void Child::end() {
  if (id_ == 0) return;
  kill(-id_, SIGKILL);
  // It may have joined another group, or become another user's (sudo) and be beyond reach.
  const bool doomed = kill(id_, SIGKILL) == 0;
  waitpid(std::exchange(id_, 0), nullptr, doomed ? 0 : WNOHANG);
}

}  // namespace host
