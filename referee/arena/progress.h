// Shows how long work is getting on: a live bar on a terminal, and plain lines anywhere else.
#pragma once

#include <chrono>
#include <cstdint>
#include <ostream>
#include <string>

namespace arena {

// The width of the terminal on standard error, or 0 if there is none.
[[nodiscard]] int terminal_columns();

class Progress {
 public:
  using Clock = std::chrono::steady_clock;

  struct State {
    std::int64_t done = 0;
    std::int64_t total = 0;
    bool total_is_guess = false;
    std::string status{};
  };

  // `unit` is a plural, such as "games". What was `done` before does not count towards the speed.
  Progress(std::ostream& out, std::string unit, std::int64_t done = 0,
           int (*columns)() = terminal_columns);
  // Takes an unfinished bar off the screen.
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  // Call it as often as you like. A bar is drawn at most twenty times a second; a plain line comes
  // at each tenth of the work, or with the first news after half a minute.
  void show(const State& state, Clock::time_point now = Clock::now());
  // Writes a line that stays, above the bar.
  void note(const std::string& line);
  void finish(const State& state, Clock::time_point now = Clock::now());

 private:
  [[nodiscard]] std::string time_left(const State& state, Clock::time_point now) const;
  void write(const State& state, const std::string& time, Clock::time_point now);

  std::ostream& out_;
  std::string unit_;
  int (*columns_)();
  Clock::time_point start_ = Clock::now();
  std::int64_t done_at_start_;
  Clock::time_point last_shown_ = start_;
  std::int64_t done_when_shown_;
  bool bar_on_screen_ = false;
};

}  // namespace arena
