#include "referee/isolation/sandboxed_player.h"

#include <poll.h>

#include "base/text.h"
#include "referee/host/interrupt.h"

namespace isolation {
namespace {

// A shutdown signals one process after another.
constexpr std::chrono::milliseconds kShutdownSpread{1000};

}  // namespace

SandboxedPlayer::SandboxedPlayer(Isolation& isolation, Isolation::Berth berth, Launch launch,
                                 const host::Streams& streams)
    : isolation_(isolation),
      berth_(std::move(berth)),
      disturbances_(isolation.files().disturbances()) {
  launch.command.player = berth_.program;
  berth_.sandbox->channel().send(std::move(launch), streams);
}

host::Launched::News SandboxedPlayer::news() {
  const std::optional<Message> message = berth_.sandbox->channel().receive();
  const Report* report = message ? std::get_if<Report>(&*message) : nullptr;
  if (report == nullptr) {
    is_over_ = true;
    if (host::await_interrupt(kShutdownSpread)) return {host::Exit{}};
    const auto* complaint = message ? std::get_if<Readiness>(&*message) : nullptr;
    throw host::MachineFault(
        "the supervisor of " + name() +
        (complaint != nullptr ? " failed: " + complaint->failure : " was ended"));
  }
  is_over_ = report->is_last;
  if (!report->hidden_file.empty()) {
    isolation_.warn_once(
        "hidden from " + berth_.command,
        name() + " tried to use " + shown(report->hidden_file) +
            (berth_.is_stranger ? ", and was refused: no graded player may see that."
                                : ", which is hidden from it as a rival's or a run's. If it "
                                  "needs that, --share the folder."));
  }
  originals_read_.insert(report->originals_read.begin(), report->originals_read.end());
  isolation_.files().note(report->copies_read, report->originals_read);
  if (is_over_) {
    judge_end(*report);
    return {report->exit};
  }
  is_greedy_ = report->is_greedy;
  set_idle(is_idle_);
  return {std::nullopt, std::chrono::nanoseconds(report->delay_ns)};
}

void SandboxedPlayer::judge_end(const Report& report) {
  is_reusable_ = !report.is_spent;
  if (host::interrupted()) return;
  if (const std::string& path = report.refused_write; !path.empty()) {
    const bool is_cured =
        isolation_.files().make_private(path) || berth_.edition < isolation_.files().edition();
    throw host::MachineFault(
        name() + " writes " + shown(path) +
        (is_cured
             ? ", which is private to each game from now on"
             : ", which cannot be made private to a game here. Let it write in its own folder by "
               "a relative path, or under $TMPDIR; or give --share, --keep-writes or --confine."));
  }
  if (report.was_displaced)
    throw host::MachineFault("a folder of " + name() + " was moved or removed");
  isolation_.files().require_unchanged(originals_read_, disturbances_);
  if (report.launch_error != 0) host::throw_launch_failure(berth_.command, report.launch_error);
  if (report.ended_from_outside && !host::await_interrupt(kShutdownSpread)) {
    throw host::MachineFault(name() + " " + report.exit.describe() + ", and not by its own doing");
  }
}

void SandboxedPlayer::set_idle(bool idle) {
  is_idle_ = idle;
  if (is_over_ || is_paused_ == (is_idle_ && is_greedy_)) return;
  is_paused_ = !is_paused_;
  berth_.sandbox->channel().send(is_paused_ ? Order::Pause : Order::Resume);
}

void SandboxedPlayer::keep_to(std::optional<int> core) {
  if (!is_over_) berth_.sandbox->channel().send(Placement{core.value_or(-1)});
}

void SandboxedPlayer::finish() {
  if (!is_over_) berth_.sandbox->channel().send(Order::End);
  is_idle_ = is_paused_ = false;
  while (!is_over_ && !host::interrupted()) {
    std::array<pollfd, 2> watches{
        {{descriptor(), POLLIN, 0}, {host::interrupt_descriptor(), POLLIN, 0}}};
    if (poll(watches.data(), watches.size(), -1) > 0 && watches[0].revents != 0)
      std::ignore = news();
  }
  if (std::exchange(is_reusable_, false)) isolation_.give_back(std::move(berth_));
}

std::string SandboxedPlayer::name() const {
  return base::printable(host::shell_word(berth_.command));
}

}  // namespace isolation
