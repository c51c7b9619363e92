// The running players of one game, and all waiting for them.
#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "referee/host/child.h"
#include "referee/host/core_set.h"
#include "referee/host/pace.h"
#include "referee/host/process.h"

namespace host {

// Why listening stopped.
enum class Heard {
  Enough,       // The consumer said so.
  End,          // The player exited or closed its output, and all that it wrote has been consumed.
  Deadline,     // The pipe was read once more after the deadline.
  Interrupted,  // Ctrl-C.
};

// One thread makes, uses and destroys a crew; other threads may have crews of their own. Whenever
// it waits, it reads everybody's standard error and feeds everybody's input. No process of any
// player's outlives it. Any of its functions may throw MachineFault.
//
// While a game is brisk, as Pace has it, the thread and its players keep to one core, since waking
// a process on another takes longer than their moves do.
class Crew {
 public:
  // Takes the next bytes of output, and says whether it now has enough.
  using Consumer = std::function<bool(std::string_view)>;

  // How long a player may take to exit by itself after its game.
  static constexpr std::chrono::milliseconds kGrace{500};

  // Without a launcher, its players are plain children of the referee.
  explicit Crew(Launcher* launcher = nullptr);
  ~Crew() { free_thread(); }
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;

  // For a thread that may itself think for long, or start threads: the game is never brisk.
  void never_hurry() { may_hurry_ = false; }

  // Throws StartError. The process is valid until it is removed or dismissed.
  Process& start(const Command& command);

  // Sends text that asks for no answer. In a brisk game it waits for the player's next text, until
  // a lull at the most, which saves waking the player twice.
  void inform(Process& player, std::string_view text);

  // Whether it had said nothing at the answer of another, a moment ago. If not, only listen() can
  // tell.
  [[nodiscard]] bool is_known_silent(const Process& player) const;

  // Hands the player's output to `consume`. With a deadline in the past it takes only what is
  // there. The deadline moves by any time for which the machine kept the player waiting, and if the
  // crew oversleeps it, it listens for as long again. A player that has said enough is idle until
  // the crew next waits for it.
  Heard listen(Process& player, Clock::time_point deadline, const Consumer& consume);

  // Waits for the player's exit, until the deadline at most.
  void await_exit(Process& player, Clock::time_point deadline);

  // Ends one player at once.
  void remove(Process& player);

  // Ends everybody at once.
  void remove_all();

  // Closes everybody's input, waits up to kGrace until all have exited, and ends what is left.
  void dismiss();

 private:
  Heard listen_until(Process& player, Clock::time_point deadline, const Consumer& consume);

  // One wait for anything to happen. Returns new output of `speaker`, if there is one. With
  // `minds_others`, output from another slows the game down.
  std::string_view serve(const Process* speaker, Clock::duration patience, bool minds_others);

  void gather_on_one_core();
  void slow_down();
  void free_thread();

  ChildLauncher children_;
  Launcher& launcher_;
  std::vector<std::unique_ptr<Process>> players_;
  std::vector<pollfd> watches_;
  Pace pace_;
  bool may_hurry_ = true;
  const Process* only_speaker_ = nullptr;  // At the last answer, if the others were minded.
  std::optional<CoreSet> usual_cores_;     // Of the thread, while it keeps to one.
};

}  // namespace host
