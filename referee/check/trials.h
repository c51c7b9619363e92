// The runs of a program that make up a check. Each has a name to repeat it by, and none leaves
// anything behind for the next. Knows no game.
#pragma once

#include <map>
#include <optional>

#include "referee/check/trial.h"

namespace check {

class Trials {
 public:
  // `player` is a path or a shell command. With names in `only`, no other trial is wanted. Up to
  // `jobs` run at once.
  Trials(const std::string& player, std::vector<std::string> only, const isolation::Limits& limits,
         int jobs);

  [[nodiscard]] bool is_partial() const { return !only_.empty(); }
  // None is after Ctrl-C.
  [[nodiscard]] bool wants(const std::string& name);
  // Throws if `only` has a name that wants() was never asked about.
  void require_known_names() const;

  // It will probably be run, so the next run() may play it ahead, beside the others.
  void expect(TrialPlan plan) { expected_.push_back(std::move(plan)); }
  // For when what was played ahead is no longer what run() would play.
  void forget_played_ahead() { played_ahead_.clear(); }

  // Its attempts, which live as long as this. Only those that are run count in the check.
  std::vector<const Trial*> run(const TrialPlan& plan);

  [[nodiscard]] const Attempts& all() const { return trials_; }
  // Why files are neither watched nor put back on this system, if they are not.
  [[nodiscard]] const std::optional<std::string>& obstacle() const { return obstacle_; }

 private:
  void play_ahead();
  [[nodiscard]] Attempts play_alone(const TrialPlan& plan) const;

  std::vector<std::filesystem::path> folders_;
  std::vector<std::string> only_;
  std::vector<std::string> known_;
  std::optional<std::string> obstacle_;
  isolation::Limits limits_;
  int jobs_;
  std::vector<TrialPlan> expected_;
  std::map<std::string, Attempts> played_ahead_;
  Attempts trials_;
};

}  // namespace check
