// The seam between a crew, which talks to players, and whatever starts and contains their
// processes.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "referee/host/clock.h"
#include "referee/host/command.h"

namespace host {

struct Exit {
  bool by_signal = false;
  int number = 0;         // The exit status, or the signal.
  std::string overrun{};  // The limit that it was ended for, as in "256 processes and threads".

  [[nodiscard]] bool clean() const { return !by_signal && number == 0 && overrun.empty(); }
  // "exited with status 3", or "was ended by signal 11 (Segmentation fault)".
  [[nodiscard]] std::string describe() const;
};

// Something that was no player's doing has spoiled a game, which must have no result.
class MachineFault : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// One player's processes in one game. They end with it at the latest.
class Launched {
 public:
  struct News {
    std::optional<Exit> exit{};
    Clock::duration
        delay{};  // For so long it was ready to run, and the machine had no core for it.
  };

  virtual ~Launched() = default;

  // Readable when there is news, of which the exit is the last.
  [[nodiscard]] virtual int descriptor() const = 0;
  // Throws StartError or MachineFault.
  [[nodiscard]] virtual News news() = 0;
  // Whether the game goes on without it for now. It is not idle at first.
  virtual void set_idle(bool idle) = 0;
  // Keeps it to one core, unless it may need more. Without a core, sets it free.
  virtual void keep_to(std::optional<int> /*core*/) {}
  // Ends it. Throws MachineFault.
  virtual void finish() = 0;
};

using Streams = std::array<int, 3>;

class Launcher {
 public:
  virtual ~Launcher() = default;

  // `streams` become its descriptors 0 to 2, the only ones that it has. Any thread may call this.
  // Throws StartError or MachineFault.
  [[nodiscard]] virtual std::unique_ptr<Launched> launch(const Command& command,
                                                         const Streams& streams) = 0;
};

// Whether an errno says that the machine has run short of processes, memory or descriptors.
[[nodiscard]] bool is_shortage(int error);

// For the errno that stopped a launch: MachineFault for a shortage, and else StartError.
[[noreturn]] void throw_launch_failure(const std::string& player, int error);

}  // namespace host
