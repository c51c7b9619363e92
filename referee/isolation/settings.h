// What the user chooses of the players' isolation.
#pragma once

#include <string>
#include <vector>

#include "base/json.h"

namespace isolation {

enum class Mode {
  Private,     // Players run from copies, and each game's writes are its own.
  KeepWrites,  // They run where they are, and their writes stay.
  Off,         // They are plain children of the referee, with no limits and nothing hidden.
};

inline constexpr int kMostMemoryMib = 1 << 24;
inline constexpr int kMostProcesses = 1 << 20;

// For one seat.
struct Limits {
  int memory_mib = 2048;
  int processes = 256;  // With their threads.

  bool operator==(const Limits&) const = default;
};

struct Settings {
  Mode mode = Mode::Private;
  Limits limits{};
  std::vector<std::string> shared{};  // Folders that every player sees, and writes in, as they are.

  bool operator==(const Settings&) const = default;
};

// Java would size its heap by the machine's memory.
[[nodiscard]] std::string java_heap_option(const Limits& limits);

[[nodiscard]] base::Json to_json(const Settings& settings);
[[nodiscard]] Settings read_settings(const base::Field& field);

}  // namespace isolation
