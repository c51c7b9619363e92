// All that bears on an archive's marks, but for the archive.
#pragma once

#include "referee/check/checklist.h"
#include "referee/isolation/task.h"
#include "referee/project/project.h"

namespace grade {

struct Terms {
  std::string program;       // What a build must leave: a file's name.
  project::Settings chosen;  // By the teacher, over those of each team.
  std::vector<check::Criterion> criteria;
  std::vector<std::string> check_arguments;
  isolation::Bounds build;
  isolation::Bounds check;

  // The dialect is the teacher's choice alone, since it decides the criteria.
  [[nodiscard]] std::string prefix() const;
  [[nodiscard]] std::string digest() const;
  // Each with its value, as on a command line.
  [[nodiscard]] std::vector<std::string> options() const;
};

}  // namespace grade
