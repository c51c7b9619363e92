// Looks at each use that a player makes of a file. It refuses what is hidden, reports what is read,
// and takes back what was written.
#pragma once

#include <set>

#include "referee/host/file_calls.h"
#include "referee/isolation/view.h"

namespace isolation {

class FileGuard {
 public:
  FileGuard(const View& view, bool is_stranger) : view_(view), is_stranger_(is_stranger) {}

  // The error that the call is to fail with, or 0.
  [[nodiscard]] int judge_reading(const host::FileUse& use, pid_t caller, Report& report);
  [[nodiscard]] int judge_writing(const host::FileUse& use, Report& report);

  // After a game. Returns whether the view is again as it was before.
  [[nodiscard]] bool restore();

 private:
  struct Spot {
    std::string path;  // As it is called outside the sandbox.
    bool is_private;
  };

  [[nodiscard]] Spot locate(const fs::path& real) const;
  [[nodiscard]] bool is_of_kind(const Spot& spot, Place::Kind kind) const;
  [[nodiscard]] bool is_hidden(const Spot& spot) const;
  void note_reading(const Spot& spot, Report& report);
  [[nodiscard]] int judge_change(const fs::path& real, Report& report);

  const View& view_;
  bool is_stranger_;
  std::set<std::string> copies_read_;  // In any game.
  std::set<std::string> originals_read_;
  std::set<std::string, std::less<>> changed_;
  bool can_restore_ = true;
};

}  // namespace isolation
