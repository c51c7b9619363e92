// The folder of grades: each team's result, feedback and player, and the lists of them all.
#pragma once

#include <mutex>

#include "referee/grade/sheet.h"
#include "referee/grade/terms.h"
#include "referee/host/descriptor.h"

namespace grade {

class Gradebook {
 public:
  // Makes the folder if need be, and locks it. Throws if it holds anything else. `secrets` are
  // hidden from its players from now on.
  Gradebook(const std::filesystem::path& folder, const std::vector<std::string>& secrets,
            Terms terms);

  [[nodiscard]] const std::map<std::string, Result>& results() const { return results_; }
  // Whether it has the marks of this very archive, on these terms.
  [[nodiscard]] bool has(const Result& blank) const;
  // Grades on different terms cannot share a list. Throws std::invalid_argument if a team has been
  // graded on other terms, and is not among those `given` now.
  void require_same_terms(const std::vector<Result>& given) const;
  // For one that it has, which may have moved.
  void note_place(const Result& blank);
  // Marks the archive and saves the result, unless Ctrl-C comes first. Any thread may call this,
  // each for another team. Throws for a fault of the machine, and then saves nothing.
  Stage grade(Result blank);

  // Writes grades.csv, players.txt and all feedback, and returns the rows by team.
  [[nodiscard]] std::map<std::string, Row> write_lists(const Rubric& rubric) const;

 private:
  [[nodiscard]] std::filesystem::path result_path(const std::string& team) const;
  [[nodiscard]] std::filesystem::path script_of(const std::string& player) const;
  void save(Result result);

  std::filesystem::path name_;  // As the user gave it.
  std::filesystem::path folder_;
  host::Descriptor lock_;
  Terms terms_;
  std::string digest_of_terms_ = terms_.digest();
  std::mutex mutex_;
  std::map<std::string, Result> results_;
};

}  // namespace grade
