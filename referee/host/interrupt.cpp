#include "referee/host/interrupt.h"

#include <poll.h>
#include <sys/eventfd.h>

#include <csignal>

#include "referee/host/descriptor.h"

namespace host {
namespace {

std::atomic<bool> raised = false;
std::atomic<int> wake_up = -1;

void on_interrupt(int /*signal*/) {
  const int saved = errno;
  raised = true;
  eventfd_write(wake_up, 1);
  errno = saved;
}

}  // namespace

void catch_interrupts() {
  if (wake_up >= 0) return;
  wake_up = checked(eventfd(0, EFD_CLOEXEC), "cannot prepare for Ctrl-C");
  std::signal(SIGINT, on_interrupt);
  std::signal(SIGTERM, on_interrupt);
  std::signal(SIGPIPE, SIG_IGN);
  // Whoever used nohup wants the games to go on.
  if (std::signal(SIGHUP, on_interrupt) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
}

const std::atomic<bool>& interrupt_flag() { return raised; }

bool await_interrupt(std::chrono::milliseconds patience) {
  pollfd watch{wake_up, POLLIN, 0};
  poll(&watch, 1, static_cast<int>(patience.count()));
  return raised;
}

int interrupt_descriptor() { return wake_up; }

}  // namespace host
