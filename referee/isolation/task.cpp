#include "referee/isolation/task.h"

#include <poll.h>
#include <spdlog/spdlog.h>

#include <atomic>
#include <csignal>
#include <mutex>

#include "base/temporary_folder.h"
#include "referee/host/interrupt.h"
#include "referee/host/landlock.h"
#include "referee/host/spawn.h"
#include "referee/isolation/allowance.h"
#include "referee/isolation/copying.h"
#include "referee/isolation/sandbox.h"
#include "referee/isolation/walls.h"

namespace isolation {
namespace {

// The start and the end of what comes through a pipe.
class Capture {
 public:
  Capture(std::size_t start, std::size_t end) : start_size_(start), end_size_(end) {}

  host::Pipe pipe;

  // Returns false at the pipe's end.
  bool read_some() {
    std::array<char, 65536> block{};
    const ssize_t count = read(pipe.reader.number(), block.data(), block.size());
    if (count < 0 && errno == EINTR) return true;
    if (count <= 0) {
      pipe.reader.close();
      return false;
    }
    text_.append(block.data(), count);
    if (text_.size() > start_size_ + end_size_) {
      const std::size_t surplus = text_.size() - start_size_ - end_size_;
      text_.erase(start_size_, surplus);
      dropped_ += surplus;
    }
    return true;
  }

  // Once all its writers have ended.
  [[nodiscard]] std::string finish() {
    fcntl(pipe.reader.number(), F_SETFL, O_NONBLOCK);
    while (read_some()) continue;
    if (dropped_ > 0) {
      text_.insert(start_size_, "\n[" + std::to_string(dropped_) + " bytes are left out]\n");
    }
    return std::move(text_);
  }

 private:
  std::size_t start_size_;
  std::size_t end_size_;
  std::string text_;
  std::size_t dropped_ = 0;
};

// It sets the brief's method.
std::unique_ptr<Sandbox> walled_sandbox(Brief& brief, const Bounds& bounds) {
  const auto by = [&](Method method) {
    brief.method = method;
    brief.places = walls_around(brief.directory, bounds, method);
    brief.workplace = fs::canonical(base::TemporaryFolder("referee-task-").keep());
    return std::make_unique<Sandbox>(brief);
  };
  static std::atomic<bool> has_namespaces = false;
  try {
    std::unique_ptr<Sandbox> sandbox = by(Method::Mounts);
    has_namespaces = true;
    return sandbox;
  } catch (const host::MachineFault& fault) {
    if (has_namespaces) throw;
    spdlog::debug("turning to Landlock: {}", fault.what());
  }
  if (!host::Landlock::is_available()) {
    throw host::MachineFault(
        "this system grants neither namespaces nor Landlock (Linux 5.13), so it cannot keep a "
        "stranger's program from your files");
  }
  static std::once_flag warning;
  std::call_once(warning, [] {
    spdlog::warn(
        "this system withholds namespaces. Landlock keeps programs from your files' content, but "
        "not from their names and permissions, or from the network.");
  });
  return by(Method::Fence);
}

Report await_last_report(Channel& channel, Capture& output, Capture& errors) {
  for (bool is_ending = false;;) {
    std::array<pollfd, 4> watches{{{output.pipe.reader.number(), POLLIN, 0},
                                   {errors.pipe.reader.number(), POLLIN, 0},
                                   {channel.descriptor(), POLLIN, 0},
                                   {is_ending ? -1 : host::interrupt_descriptor(), POLLIN, 0}}};
    if (poll(watches.data(), watches.size(), -1) <= 0) continue;
    if (watches[0].revents != 0) output.read_some();
    if (watches[1].revents != 0) errors.read_some();
    if (watches[3].revents != 0) {
      channel.send(Order::End);
      is_ending = true;
    }
    if (watches[2].revents == 0) continue;
    const std::optional<Message> message = channel.receive();
    const Report* report = message ? std::get_if<Report>(&*message) : nullptr;
    if (report != nullptr && report->is_last) return *report;
    if (report != nullptr) continue;
    if (host::interrupted()) return {};
    throw host::MachineFault("a sandbox's supervisor was ended");
  }
}

}  // namespace

TaskEnd run_task(const host::Command& command, const fs::path& folder, const Bounds& bounds,
                 Writes writes) {
  host::prepare_to_spawn();
  Brief brief{.places = {},
              .workplace = {},
              .directory = fs::canonical(folder),
              .limits = bounds.limits,
              .obstacle = {},
              .cores = kMostProcesses,
              .task_ns = bounds.time.count(),
              .disk_mib = bounds.is_walled ? bounds.disk_mib : 0};
  const auto sandbox =
      bounds.is_walled ? walled_sandbox(brief, bounds) : std::make_unique<Sandbox>(brief);
  Capture output(std::size_t{64} << 20, 0);
  Capture errors(16384, 16384);
  const host::Descriptor no_input(open("/dev/null", O_RDONLY | O_CLOEXEC));
  sandbox->channel().send(
      Launch{command},
      host::Streams{no_input.number(), output.pipe.writer.number(), errors.pipe.writer.number()});
  output.pipe.writer.close();
  errors.pipe.writer.close();
  const Report report = await_last_report(sandbox->channel(), output, errors);
  if (report.launch_error != 0) host::throw_launch_failure(command.player, report.launch_error);
  TaskEnd end{report.exit, output.finish(), errors.finish()};
  if (host::interrupted()) end.exit = {true, SIGINT};
  if (!bounds.is_walled || writes == Writes::Dropped || !end.exit.clean()) return end;

  // The last report brings the folder as the task has left it, which may be in memory.
  const host::Descriptor left = std::move(sandbox->channel().take_streams().front());
  const fs::path result = "/proc/self/fd/" + std::to_string(left.number()) + "/.";
  if (!tidy_within(result, bounds.disk_mib)) {
    end.exit.overrun = disk_overrun(bounds.disk_mib);
  } else if (brief.method == Method::Mounts) {
    for (const fs::path& entry : fs::directory_iterator(brief.directory)) base::remove_tree(entry);
    copy_tree(result, brief.directory);
  }
  return end;
}

}  // namespace isolation
