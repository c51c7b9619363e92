#include "referee/isolation/supervisor.h"

#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>

#include "referee/host/spawn.h"
#include "referee/isolation/allowance.h"
#include "referee/isolation/core_tether.h"
#include "referee/isolation/file_guard.h"
#include "referee/isolation/meter.h"
#include "referee/isolation/named_files.h"
#include "referee/isolation/outside_signals.h"
#include "referee/isolation/starter.h"

namespace isolation {
namespace {

// Java ignores TMPDIR and HOME.
void instruct_java(const Brief& brief) {
  std::string options = java_heap_option(brief.limits);
  for (const auto& [variable, property] :
       {std::pair("TMPDIR", "java.io.tmpdir"), {"HOME", "user.home"}}) {
    const char* value = std::getenv(variable);
    if (value == nullptr || brief.workplace.empty() || !is_within(value, brief.workplace)) continue;
    options += std::string(" -D") + property + "=\"" + value + '"';
  }
  if (const char* given = std::getenv("JAVA_TOOL_OPTIONS")) options += std::string(" ") + given;
  setenv("JAVA_TOOL_OPTIONS", options.c_str(), 1);
}

host::Descriptor take_signals() {
  sigset_t signals{};
  for (const int signal : {SIGCHLD, SIGHUP, SIGINT, SIGTERM}) sigaddset(&signals, signal);
  sigprocmask(SIG_BLOCK, &signals, nullptr);
  return host::Descriptor(
      host::checked(signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK), "cannot take signals"));
}

// The C library makes this call in every new process and thread, and does not mind a delay. A fork
// itself cannot be held up: a signal would then make it fail.
constexpr int kBirthCall = SYS_set_robust_list;

std::vector<int> watched_calls() {
  std::vector<int> calls = host::file_calls();
  const std::vector<int> signals = OutsideSignals::calls();
  calls.insert(calls.end(), signals.begin(), signals.end());
  calls.insert(calls.end(), {kBirthCall, SYS_sched_getaffinity});
  return calls;
}

class Supervisor {
 public:
  Supervisor(Channel& channel, const Brief& brief, const View& view)
      : channel_(channel),
        brief_(brief),
        view_(view),
        starter_(view, brief.obstacle.empty() && !brief.is_task() ? watched_calls()
                                                                  : std::vector<int>()) {}

  // Until the referee has gone.
  void run() {
    while (const std::optional<Message> message = channel_.receive()) {
      // An order may cross the last report of its game.
      if (const auto* launch = std::get_if<Launch>(&*message)) keep_game(*launch);
    }
  }

 private:
  void keep_game(Launch launch) {
    report_ = {};
    meter_.emplace(brief_.limits, brief_.cores, launch.job);
    outside_.forget();
    tether_ = {};
    is_confined_ = launch.command.confine;
    is_paused_ = is_over_ = told_greedy_ = false;
    leader_ = 0;
    std::string& player = launch.command.player;
    if (view_.method == Method::Mirror) {
      player = player.starts_with('/') && host::names_file(view_.root + player)
                   ? view_.root + player
                   : with_prefix(player, view_.places, view_.root);
    }
    report_.was_displaced = view_.is_displaced();
    if (!report_.was_displaced) {
      starter_.start(launch.command, channel_.take_streams());
      while (leader_ == 0 || !is_over_) attend();
      end_processes();
    }
    report_.is_last = true;
    if (brief_.is_task()) return report_on_task();
    report_.was_displaced |= view_.is_displaced();
    report_.is_spent = report_.was_displaced || !guard_.restore() ||
                       (!starter_.filter() && view_.method != Method::InPlace);
    channel_.send(report_);
  }

  void report_on_task() {
    if (!report_.exit.clean() && allowance_.has_filled_its_room()) {
      report_.exit.overrun = disk_overrun(brief_.disk_mib);
    }
    const host::Descriptor folder(open("/proc/self/cwd", O_PATH | O_CLOEXEC));
    channel_.send(report_, host::Streams{folder.number(), folder.number(), folder.number()});
  }

  // One wait for anything to happen. The player's end is not looked for before its number is known.
  void attend() {
    const int filter = starter_.filter() ? starter_.filter()->descriptor() : -1;
    std::array<pollfd, 4> watches{{{filter, POLLIN, 0},
                                   {starter_.descriptor(), POLLIN, 0},
                                   {leader_ == 0 ? -1 : signals_.number(), POLLIN, 0},
                                   {is_over_ ? -1 : channel_.descriptor(), POLLIN, 0}}};
    const auto rest =
        std::chrono::ceil<std::chrono::milliseconds>(meter_->next_look() - Meter::Clock::now());
    poll(watches.data(), watches.size(), is_paused_ ? -1 : std::max<int>(rest.count(), 0));
    if ((watches[0].revents & POLLIN) != 0) answer_call();
    if (watches[1].revents != 0) {
      leader_ = starter_.result();
      report_.launch_error = std::max(-leader_, 0);
      is_over_ |= leader_ < 0;
    }
    if (watches[2].revents != 0) take_signal();
    if (watches[3].revents != 0) obey(channel_.receive());
    if (!is_over_ && !is_paused_ && Meter::Clock::now() >= meter_->next_look()) look();
  }

  void answer_call() {
    const std::optional<seccomp_notif> call = starter_.filter()->take();
    if (!call) return;
    int error = 0;
    if (call->data.nr == kBirthCall) meter_->count_birth();
    if (call->data.nr == kBirthCall || call->data.nr == SYS_sched_getaffinity) {
      tether_.untie(static_cast<pid_t>(call->pid));
    } else if (!outside_.note(*call)) {
      const host::FileUse use = host::use_in(*call);
      error = guard_.judge_reading(use, static_cast<pid_t>(call->pid), report_);
      if (error == 0 && !is_confined_) error = guard_.judge_writing(use, report_);
    }
    // Then the player must not go on to answer as if the write had been its own failure.
    is_over_ |= !report_.refused_write.empty();
    if (!is_over_ || leader_ == 0) starter_.filter()->answer(*call, error);
  }

  void take_signal() {
    for (signalfd_siginfo signal{}; read(signals_.number(), &signal, sizeof signal) > 0;) {
      // Whoever asks a player's parent to stop means the referee.
      if (signal.ssi_signo != SIGCHLD && getppid() > 1 && brief_.method != Method::Fence)
        kill(getppid(), static_cast<int>(signal.ssi_signo));
    }
    int status = 0;
    for (pid_t id = 0; (id = waitpid(-1, &status, WNOHANG)) > 0;) {
      if (id != leader_) continue;
      is_over_ = true;
      report_.exit = {WIFSIGNALED(status),
                      WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status)};
      report_.ended_from_outside = starter_.filter() && outside_.explain(report_.exit);
    }
  }

  void obey(const std::optional<Message>& message) {
    if (const auto* placement = message ? std::get_if<Placement>(&*message) : nullptr) {
      if (placement->core < 0) return tether_.untie_all(brief_.limits.processes);
      // Without the filter, nothing would tell of its wish for more cores.
      if (starter_.filter()) tether_.tie_to(placement->core);
      return;
    }
    const Order order = message ? std::get<Order>(*message) : Order::End;
    is_over_ |= order == Order::End;
    is_paused_ = order == Order::Pause;
    if (order == Order::Resume) meter_->resume();
    if (is_over_ || leader_ <= 0) return;
    kill(-leader_, is_paused_ ? SIGSTOP : SIGCONT);
    signal_family(is_paused_ ? SIGSTOP : SIGCONT);
  }

  void look() {
    meter_->look(report_);
    if (brief_.is_task() && report_.exit.overrun.empty())
      report_.exit.overrun = allowance_.overrun();
    is_over_ |= !report_.exit.overrun.empty();
    const bool has_news = report_.is_greedy != told_greedy_ || report_.delay_ns > 0 ||
                          !report_.copies_read.empty() || !report_.originals_read.empty();
    if (is_over_ || !has_news) return;
    channel_.send(report_);
    told_greedy_ = report_.is_greedy;
    report_ = {};
    report_.is_greedy = told_greedy_;
  }

  void end_processes() const {
    if (leader_ > 0) kill(-leader_, SIGKILL);
    for (pid_t id = 0; (id = waitpid(-1, nullptr, WNOHANG)) >= 0;) {
      if (id > 0) continue;
      signal_family(SIGKILL);
      pollfd deaths{signals_.number(), POLLIN, 0};
      poll(&deaths, 1, 10);
      for (signalfd_siginfo signal{}; read(deaths.fd, &signal, sizeof signal) > 0;) continue;
    }
  }

  Channel& channel_;
  const Brief& brief_;
  const View& view_;
  host::Descriptor signals_ = take_signals();  // Before the starter's thread, which inherits that.
  Starter starter_;
  FileGuard guard_{view_, brief_.is_stranger};
  Allowance allowance_{brief_};
  OutsideSignals outside_;
  CoreTether tether_;

  std::optional<Meter> meter_;
  Report report_;
  pid_t leader_ = 0;  // The player's first process, or minus an errno.
  bool is_confined_ = false;
  bool is_paused_ = false;
  bool is_over_ = false;
  bool told_greedy_ = false;
};

View view_for(const Brief& brief) {
  if (brief.method == Method::Mounts) return mount_view(brief);
  if (brief.method == Method::Mirror) return mirror_view(brief);
  if (brief.method == Method::Fence) return fence_view(brief);
  return {Method::InPlace, brief.places};
}

std::string gap_in(const View& view, const std::string& obstacle) {
  if (obstacle.empty()) return {};
  return "a player's use of files is not watched here (" + obstacle +
         "), so a change to a file without a copy would go unnoticed" +
         (view.method == Method::Mounts || view.rules ? ""
                                                      : ", and nothing is hidden from players");
}

}  // namespace

void supervise() {
  prctl(PR_SET_NAME, "supervisor");
  Channel channel{host::Descriptor(STDIN_FILENO)};
  try {
    const Brief brief = std::get<Brief>(channel.receive().value());
    host::prepare_to_spawn();
    if (brief.disk_mib > 0) stand_first_in_line();
    const View view = view_for(brief);
    if (!can_list_family())
      throw std::runtime_error("this kernel does not list a process's children");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    const std::string directory = view.root + brief.directory;
    if (chdir(directory.c_str()) == 0) setenv("PWD", directory.c_str(), 1);
    unsetenv("OLDPWD");
    if (!brief.is_task() || brief.disk_mib > 0) instruct_java(brief);
    Supervisor supervisor(channel, brief, view);
    channel.send(Readiness{{}, gap_in(view, brief.obstacle)});
    supervisor.run();
    _exit(0);
  } catch (const std::exception& error) {
    channel.send(Readiness{error.what(), {}});
  }
  _exit(1);
}

}  // namespace isolation
