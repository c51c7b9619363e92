// The points that each criterion is worth, and the failures that are forgiven.
#pragma once

#include <filesystem>
#include <map>

#include "referee/grade/result.h"

namespace grade {

struct Points {
  double earned = 0;
  double possible = 0;
  std::string_view mark;  // As check::name_of() has it, or "waived".
};

struct Score {
  std::vector<Points> parts;  // One for each finding.
  Points total;

  [[nodiscard]] double percent() const {
    return total.possible > 0 ? 100 * total.earned / total.possible : 0;
  }
};

class Rubric {
 public:
  // A point for each criterion but the packing.
  Rubric() = default;
  // Throws std::invalid_argument, with the line and the cause.
  Rubric(const std::filesystem::path& file, const std::vector<check::Criterion>& criteria);

  [[nodiscard]] Score score(const Result& result) const;
  // Those that have waivers of their own.
  [[nodiscard]] std::vector<std::string> teams() const;

 private:
  struct Waiver {
    std::string team;  // Empty for all.
    std::string criterion;
    std::string evidence;  // What a failure must mention. If empty, the criterion counts as met.
  };

  [[nodiscard]] bool waives(const std::string& team, const Finding& finding) const;

  std::map<std::string, double> weights_{{std::string(kPacking.id), 0}};
  std::vector<Waiver> waivers_;
};

}  // namespace grade
