// Runs a shell command in a folder, and measures it.
#pragma once

#include <sys/resource.h>
#include <sys/wait.h>

#include <chrono>
#include <cstdlib>
#include <string>

#include "referee/host/descriptor.h"
#include "tests/support/files.h"
#include "tests/support/shell.h"

namespace timing {

using Clock = std::chrono::steady_clock;

inline double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

struct Measurement {
  double seconds = 0;
  double cpu_seconds = 0;  // With the processes that it waited for.
  double peak_kib = 0;
  std::string output;

  // The sum of the numbers that follow `label` in the output.
  [[nodiscard]] double sum_after(const std::string& label) const {
    double sum = 0;
    for (std::size_t at = output.find(label); at != output.npos; at = output.find(label, at + 1)) {
      sum += std::strtod(&output[at + label.size()], nullptr);
    }
    return sum;
  }
};

// Throws std::runtime_error if the command fails.
inline Measurement measure(const std::string& command, const test::ScratchFolder& folder) {
  const std::string line =
      "cd " + test::shell_word(folder.path().string()) + " && exec >output 2>errors && " + command;
  const Clock::time_point start = Clock::now();
  const pid_t child = host::checked(fork(), "cannot fork");
  if (child == 0) _exit(execl("/bin/sh", "sh", "-c", line.c_str(), nullptr));
  int status = 0;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  const double seconds = seconds_since(start);
  if (status != 0) {
    throw std::runtime_error(command + " failed: " + test::read_file(folder / "errors"));
  }
  const auto in_seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  return {seconds, in_seconds(usage.ru_utime) + in_seconds(usage.ru_stime),
          static_cast<double>(usage.ru_maxrss), test::read_file(folder / "output")};
}

}  // namespace timing
