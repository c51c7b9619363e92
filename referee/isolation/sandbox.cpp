#include "referee/isolation/sandbox.h"

#include <sys/socket.h>

#include <csignal>

#include "base/temporary_folder.h"
#include "referee/isolation/supervisor.h"

namespace isolation {
namespace {

std::array<host::Descriptor, 2> socket_pair() {
  std::array<int, 2> ends{};
  host::checked(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()),
                "cannot make a socket");
  return {host::Descriptor(ends[0]), host::Descriptor(ends[1])};
}

// This very program, even if its file has been rebuilt since it started.
host::Invocation supervisor_invocation() {
  return {"/proc/self/exe", {std::string(kSupervisorArgument)}, {}, {}};
}

}  // namespace

Sandbox::Sandbox(const Brief& brief) : Sandbox(brief, socket_pair()) {
  channel_.send(brief);
  const std::optional<Message> answer = channel_.receive();
  const Readiness readiness =
      answer ? std::get<Readiness>(*answer) : Readiness{"its supervisor was ended", {}};
  if (!readiness.failure.empty()) {
    throw host::MachineFault("cannot make a player's sandbox: " + readiness.failure +
                             "; --no-isolation plays without one");
  }
  gap_ = readiness.gap;
}

Sandbox::Sandbox(const Brief& brief, std::array<host::Descriptor, 2> sockets)
    : remains_{brief.workplace},
      channel_(std::move(sockets[0])),
      supervisor_("a supervisor", supervisor_invocation(),
                  {sockets[1].number(), STDERR_FILENO, STDERR_FILENO}, [] { return true; }) {
  sockets[1].close();
}

void Sandbox::doom() const { kill(-supervisor_.id(), SIGKILL); }

// NOLINTNEXTLINE(bugprone-exception-escape): the watchdog was started with the supervisor.
Sandbox::Remains::~Remains() {
  host::end_strays();
  if (!workplace.empty()) base::remove_tree(workplace);
}

}  // namespace isolation
