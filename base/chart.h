// Small charts of how numbers changed as games were played, as one SVG picture.
#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace base {

struct Chart {
  struct Point {
    std::int64_t games;
    double value;
  };

  std::string name;  // It holds nothing that XML would take for markup.
  std::vector<Point> points{};
  // The scale spans these and the points.
  double low = HUGE_VAL;
  double high = -HUGE_VAL;
};

// Each is headed by its name and its last value. One with no points is left out.
[[nodiscard]] std::string charts_svg(std::span<const Chart> charts);

}  // namespace base
