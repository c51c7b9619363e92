#include "base/chart.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace base {
namespace {

constexpr int kChartsAcross = 4;
constexpr int kChartWidth = 240;
constexpr int kChartHeight = 150;

void draw(std::ostream& svg, const Chart& chart) {
  double low = chart.low;
  double high = chart.high;
  for (const Chart::Point& point : chart.points) {
    low = std::min(low, point.value);
    high = std::max(high, point.value);
  }
  const Chart::Point& last = chart.points.back();
  svg << R"(<text x="44" y="18" font-weight="bold">)" << chart.name << ' ' << last.value
      << R"(</text><path d="M44 26V126H232" fill="none" stroke="#999"/><g text-anchor="end">)"
      << R"(<text x="40" y="34">)" << high << R"(</text><text x="40" y="126">)" << low << "</text>"
      << R"(<text x="232" y="140">)" << last.games << " games</text></g>"
      << R"(<polyline fill="none" stroke="#0b62a4" stroke-width="1.5" points=")";
  for (const auto& [games, value] : chart.points) {
    svg << 44 + 188.0 * games / std::max<std::int64_t>(last.games, 1) << ','
        << 124 - (high > low ? 96 * (value - low) / (high - low) : 0) << ' ';
  }
  svg << "\"/>";
}

}  // namespace

std::string charts_svg(std::span<const Chart> charts) {
  std::ostringstream body;
  body << std::setprecision(4);
  int count = 0;
  for (const Chart& chart : charts) {
    if (chart.points.empty()) continue;
    body << "<g transform=\"translate(" << kChartWidth * (count % kChartsAcross) << ' '
         << kChartHeight * (count / kChartsAcross) << ")\">";
    draw(body, chart);
    body << "</g>\n";
    ++count;
  }
  return R"(<svg xmlns="http://www.w3.org/2000/svg" font-family="sans-serif" font-size="11" width=")" +
         std::to_string(kChartWidth * std::min(count, kChartsAcross)) + R"(" height=")" +
         std::to_string(kChartHeight * ((count + kChartsAcross - 1) / kChartsAcross)) +
         R"("><rect width="100%" height="100%" fill="#fff"/>)" + '\n' + body.str() + "</svg>\n";
}

}  // namespace base
