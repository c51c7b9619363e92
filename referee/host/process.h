// One running player and its three pipes. Nothing here ever blocks; a Crew does the waiting.
#pragma once

#include <poll.h>

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "referee/host/descriptor.h"
#include "referee/host/error_log.h"
#include "referee/host/launcher.h"

namespace host {

class Process {
 public:
  // A player that leaves this much input unread is sent no more.
  static constexpr std::size_t kBacklogLimit = 4 << 20;

  Process(Launcher& launcher, const Command& command)
      : Process(launcher, command, Pipe(), Pipe(), Pipe()) {}

  // What the pipe cannot take now follows while the crew waits. A player that has gone is no error.
  void send(std::string_view text);
  // The player sees the end of its input, after all that was sent.
  void close_input();

  [[nodiscard]] ErrorLog& log() { return log_; }
  // How long the machine has kept it waiting since it was last sent text. That is not its time.
  [[nodiscard]] Clock::duration delay() const { return std::min(delay_, kLongestDelay); }
  // Known once the crew has seen it happen.
  [[nodiscard]] const std::optional<Exit>& exit() const { return exit_; }
  // Why it says no more: "exited with status 3", or "closed its standard output".
  [[nodiscard]] std::string describe_end() const;
  // Throws StartError, with its standard error, if it exited non-zero before any output. Call this
  // when a player has ended in its first game.
  void require_started() const;

 private:
  friend class Crew;

  // A player that hangs must lose in the end, however crowded the machine is.
  static constexpr Clock::duration kLongestDelay = std::chrono::minutes(1);

  // poll() looks in this order, so all that came before an exit or a message is seen with it.
  enum Watch { kNews, kOutput, kErrors, kInput, kWatches };
  using Watches = std::span<pollfd, kWatches>;

  Process(Launcher& launcher, const Command& command, Pipe input, Pipe output, Pipe errors);

  void watch(Watches watches, bool with_output) const;
  // Does what the poll found possible. Returns new output, which lies in `buffer`.
  std::string_view serve(Watches watches, std::span<char> buffer);
  void hold(std::string_view text);
  void send_held();
  void flush();

  std::string player_;
  std::unique_ptr<Launched> launched_;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
  std::string backlog_;
  std::string held_;  // It follows the backlog, and goes with the next text.
  bool closing_input_ = false;
  bool has_spoken_ = false;
  Clock::duration delay_{};
  ErrorLog log_;
  std::optional<Exit> exit_;
};

}  // namespace host
