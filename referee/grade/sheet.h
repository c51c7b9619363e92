// The grades as a table, with a row for each team.
#pragma once

#include <ostream>
#include <span>

#include "referee/arena/report.h"
#include "referee/grade/rubric.h"

namespace grade {

struct Row {
  const Result* result;
  Score score;
  std::filesystem::path feedback;
};

void write_sheet(std::ostream& out, std::span<const Row> rows,
                 const std::vector<check::Criterion>& criteria, arena::Format format);

}  // namespace grade
