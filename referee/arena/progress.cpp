#include "referee/arena/progress.h"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <algorithm>
#include <cmath>

#include "referee/arena/text_width.h"

namespace arena {
namespace {

constexpr std::string_view kEraseRest = "\x1b[K";

std::string clock_text(std::chrono::duration<double> time) {
  const std::int64_t seconds = std::llround(time.count());
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

// The bar takes what room the text leaves. A line that wrapped could not be drawn over.
std::string bar_line(const Progress::State& state, const std::string& text, int columns) {
  const int room = std::clamp(columns - width_of(text) - 2, 10, 30);
  const std::int64_t filled = state.done * room / std::max<std::int64_t>(state.total, 1);
  std::string line;
  for (int cell = 0; cell < room; ++cell) line += cell < filled ? "█" : "░";
  return line + ' ' + cut_to_width(text, columns - room - 2);
}

}  // namespace

int terminal_columns() {
  winsize size{};
  if (::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) != 0) return 0;
  return size.ws_col > 0 ? size.ws_col : 80;
}

Progress::Progress(std::ostream& out, std::string unit, std::int64_t done, int (*columns)())
    : out_(out),
      unit_(std::move(unit)),
      columns_(columns),
      done_at_start_(done),
      done_when_shown_(done) {}

Progress::~Progress() {
  if (bar_on_screen_) out_ << kEraseRest << std::flush;
}

void Progress::show(const State& state, Clock::time_point now) {
  using namespace std::chrono_literals;
  const auto tenth = [&](std::int64_t done) {
    return state.total_is_guess ? 0 : done * 10 / std::max<std::int64_t>(state.total, 1);
  };
  const bool news = state.done > done_when_shown_ && state.done < state.total;
  const bool line_due = tenth(state.done) > tenth(done_when_shown_) || now - last_shown_ >= 30s;
  if (columns_() > 0 ? now - last_shown_ >= 50ms : news && line_due) {
    write(state, time_left(state, now), now);
  }
}

void Progress::note(const std::string& line) {
  out_ << (bar_on_screen_ ? kEraseRest : "") << line << std::endl;
}

void Progress::finish(const State& state, Clock::time_point now) {
  write(state, "in " + clock_text(now - start_), now);
  if (bar_on_screen_) out_ << std::endl;
  bar_on_screen_ = false;
}

std::string Progress::time_left(const State& state, Clock::time_point now) const {
  if (state.done <= done_at_start_) return "starting";
  const double ratio = static_cast<double>(std::max<std::int64_t>(state.total - state.done, 0)) /
                       static_cast<double>(state.done - done_at_start_);
  return clock_text((now - start_) * ratio) + " left";
}

void Progress::write(const State& state, const std::string& time, Clock::time_point now) {
  const std::string text =
      fmt::format("{}/{}{} {}  {}{}{}", state.done, state.total_is_guess ? "~" : "", state.total,
                  unit_, time, state.status.empty() ? "" : "  ", state.status);
  const int columns = columns_();
  bar_on_screen_ = columns > 0;
  // The cursor goes back to the start, so that a log line covers the bar instead of following it.
  out_ << (bar_on_screen_ ? fmt::format("{}{}\r", bar_line(state, text, columns), kEraseRest)
                          : text + '\n')
       << std::flush;
  last_shown_ = now;
  done_when_shown_ = state.done;
}

}  // namespace arena
