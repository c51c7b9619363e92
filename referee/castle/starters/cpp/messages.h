// What the referee says, and what we can answer.
#pragma once

#include <optional>
#include <string>
#include <vector>

inline constexpr const char* kEnter = "<enter></enter>";
inline constexpr const char* kDrop = "<drop></drop>";
inline constexpr const char* kGraspFrog = "<grasp><frog></frog></grasp>";
inline std::string go(const std::string& direction) { return "<exit>" + direction + "</exit>"; }

// Nothing at the end of the input. A message may have any layout, and need not end a line.
std::optional<std::string> read_message();

struct Room {
  static Room parse(const std::string& message);

  std::string look;  // What never changes about it. Two rooms may look alike.
  std::vector<std::string> exits;
  bool has_frog;
};
