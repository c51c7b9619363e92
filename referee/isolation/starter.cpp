#include "referee/isolation/starter.h"

#include <linux/capability.h>
#include <sys/eventfd.h>
#include <sys/prctl.h>

#include <csignal>
#include <future>
#include <thread>

#include "referee/host/spawn.h"

namespace isolation {
namespace {

host::Descriptor new_event() {
  return host::Descriptor(host::checked(eventfd(0, EFD_CLOEXEC), "cannot make an event"));
}

// A player of root's could otherwise undo the mounts. It may still read what root may.
void give_up_powers() {
  for (int power = 0; prctl(PR_CAPBSET_READ, power) >= 0; ++power) {
    if (power != CAP_DAC_OVERRIDE) prctl(PR_CAPBSET_DROP, power);
  }
}

}  // namespace

Starter::Starter(const View& view, std::vector<int> calls)
    : view_(view), wanted_(new_event()), done_(new_event()) {
  std::packaged_task<void()> prepare([this, calls = std::move(calls)] {
    if (view_.method != Method::InPlace) give_up_powers();
    host::checked(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "cannot forbid new privileges");
    if (!calls.empty()) filter_.emplace(calls);
  });
  std::future<void> prepared = prepare.get_future();
  std::thread([this, prepare = std::move(prepare)]() mutable {
    prepare();
    for (eventfd_t count = 0;;) {
      if (eventfd_read(wanted_.number(), &count) != 0) continue;
      const pid_t id = spawn_player();
      streams_ = {};
      result_ = id;
      eventfd_write(done_.number(), 1);
    }
  }).detach();
  prepared.get();
}

void Starter::start(const host::Command& command, std::array<host::Descriptor, 3> streams) {
  invocation_ = host::resolve(command);
  confinement_ = host::confinement_for(command);
  streams_ = std::move(streams);
  eventfd_write(wanted_.number(), 1);
}

pid_t Starter::result() const {
  eventfd_t count = 0;
  eventfd_read(done_.number(), &count);
  return result_;
}

pid_t Starter::spawn_player() const {
  if (!streams_.back().is_open()) return -EMFILE;
  return host::spawn(
      invocation_, {streams_[0].number(), streams_[1].number(), streams_[2].number()}, [this] {
        return setpgid(0, 0) == 0 && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 &&
               (!view_.rules || view_.rules->enter()) && (!confinement_ || confinement_->enter());
      });
}

}  // namespace isolation
