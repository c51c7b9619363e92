// The runs of a program that make up a check. Each has a name to repeat it by, and none leaves
// anything behind for the next. Knows no game.
#pragma once

#include <deque>
#include <optional>

#include "referee/check/file_watch.h"
#include "referee/check/metered_launcher.h"

namespace check {

struct Trial {
  std::string name;
  int attempt = 1;       // A trial may take several runs to force its situation.
  std::string replay{};  // As a file holds it. Empty if the run was no game.
  Creations creations{};
};

class Trials {
 public:
  // `player` is a path or a shell command. With names in `only`, no other trial is wanted.
  Trials(const std::string& player, std::vector<std::string> only, const isolation::Limits& limits);

  // For the crew of each trial.
  [[nodiscard]] host::Launcher* launcher() { return &launcher_; }

  [[nodiscard]] bool is_partial() const { return !only_.empty(); }
  // None is after Ctrl-C.
  [[nodiscard]] bool wants(const std::string& name);
  // Throws if `only` has a name that wants() was never asked about.
  void require_known_names() const;

  // `play` must end every process that it starts. The trial lives as long as this.
  const Trial& run(const std::string& name, const std::function<void(Trial&)>& play);

  [[nodiscard]] const std::deque<Trial>& all() const { return trials_; }
  // Why files are neither watched nor put back on this system, if they are not.
  [[nodiscard]] const std::optional<std::string>& obstacle() const { return obstacle_; }

 private:
  std::vector<std::filesystem::path> folders_;
  std::vector<std::string> only_;
  std::vector<std::string> known_;
  std::optional<std::string> obstacle_;
  std::deque<Trial> trials_;
  MeteredLauncher launcher_;
};

}  // namespace check
