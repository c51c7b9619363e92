#include "referee/host/spawn.h"

#include <sys/resource.h>
#include <sys/wait.h>

#include <csignal>
#include <cstring>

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

namespace host {
namespace {

const rlimit& given_descriptor_limit() {
  static const rlimit kGiven = [] {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGCHLD, SIG_DFL);  // If it came ignored, exit statuses would be lost.
    rlimit limit{};
    getrlimit(RLIMIT_NOFILE, &limit);
    const rlimit widest{limit.rlim_max, limit.rlim_max};  // A player takes four descriptors.
    setrlimit(RLIMIT_NOFILE, &widest);
    return limit;
  }();
  return kGiven;
}

// What the child does between vfork and exec. It can leave its errno in `failure`.
struct ChildSetup : bp::extend::handler {
  const std::function<bool()>& prepare;
  const Streams& streams;
  const std::filesystem::path& folder;
  char** environment;
  volatile int& failure;
  const rlimit& descriptor_limit = given_descriptor_limit();

  template <class Executor>
  void on_setup(Executor& executor) const {
    executor.env = environment;
  }

  template <class Executor>
  void on_exec_setup(Executor& /*executor*/) const {
    require(prepare());
    std::signal(SIGPIPE, SIG_DFL);
    const sigset_t none{};
    sigprocmask(SIG_SETMASK, &none, nullptr);
    for (int i = 0; i < 3; ++i) require(dup2(streams[i], i) == i);
    closefrom(3);
    setrlimit(RLIMIT_NOFILE, &descriptor_limit);
    require(folder.empty() || chdir(folder.c_str()) == 0);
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

std::vector<char*> environment_with(std::vector<std::string>& changes) {
  const auto name = [](std::string_view entry) { return entry.substr(0, entry.find('=')); };
  std::vector<char*> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) entries.push_back(*entry);
  for (std::string& change : changes) {
    const std::string_view changed = name(change);
    std::erase_if(entries, [&](const char* entry) {
      return std::strncmp(entry, changed.data(), changed.size()) == 0 &&
             entry[changed.size()] == '=';
    });
    if (changed != change) entries.push_back(change.data());
  }
  entries.push_back(nullptr);
  return entries;
}

pid_t spawn_as_it_is(Invocation& invocation, const Streams& streams,
                     const std::function<bool()>& prepare) {
  std::vector<char*> environment = environment_with(invocation.environment);
  volatile int failure = 0;
  std::error_code error;
  bp::child child(bp::exe = invocation.program, bp::args = invocation.arguments,
                  bp::posix::use_vfork, error,
                  ChildSetup{{}, prepare, streams, invocation.folder, environment.data(), failure});
  if (error) return -error.value();
  const pid_t id = child.id();
  child.detach();
  if (failure == 0) return id;
  waitpid(id, nullptr, 0);
  return -failure;
}

}  // namespace

void prepare_to_spawn() { given_descriptor_limit(); }

pid_t spawn(Invocation invocation, const Streams& streams, const std::function<bool()>& prepare) {
  const pid_t id = spawn_as_it_is(invocation, streams, prepare);
  if (id != -ENOEXEC) return id;
  invocation = through_shell(std::move(invocation));
  return spawn_as_it_is(invocation, streams, prepare);
}

}  // namespace host
