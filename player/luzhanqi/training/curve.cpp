#include "player/luzhanqi/training/curve.h"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>

namespace luzhanqi {
namespace {

struct Measure {
  std::string name;
  double value;  // Not a number if there was nothing to measure.
};

std::vector<Measure> measures_of(const Stretch& stretch) {
  const auto games = [&](int rival) {
    const auto& endings = stretch.endings[rival];
    return static_cast<double>(endings[kWin] + endings[kDraw] + endings[kLoss]);
  };
  const Losses& losses = stretch.losses;
  std::vector<Measure> measures;
  for (int rival = kPastSelf; rival < kRivals; ++rival) {
    const double points = stretch.endings[rival][kWin] + 0.5 * stretch.endings[rival][kDraw];
    measures.push_back({"vs_" + std::string(kRivalNames[rival]), points / games(rival)});
  }
  measures.insert(measures.end(), {{"draws", stretch.endings[kItself][kDraw] / games(kItself)},
                                   {"plies", stretch.self_play_plies / games(kItself)},
                                   {"value_loss", losses.value / losses.weight},
                                   {"belief_loss", losses.belief / losses.hidden_pieces},
                                   {"move_entropy", losses.entropy / losses.weight},
                                   {"setup_entropy", stretch.setup_surprise / stretch.setups}});
  return measures;
}

// A chart of one measure against games played, 240 by 150. Empty if it was never measured.
std::string chart(std::span<const Stretch> curve, std::size_t measure) {
  std::vector<std::array<double, 2>> points;
  double low = HUGE_VAL;
  double high = -HUGE_VAL;
  for (const Stretch& stretch : curve) {
    const double value = measures_of(stretch)[measure].value;
    if (std::isnan(value)) continue;
    points.push_back({1.0 * stretch.total_games / curve.back().total_games, value});
    low = std::min(low, value);
    high = std::max(high, value);
  }
  if (points.empty()) return {};
  std::ostringstream svg;
  svg << std::setprecision(3) << R"(<text x="44" y="18" font-weight="bold">)"
      << measures_of(curve.back())[measure].name << ' ' << points.back()[1] << "</text>"
      << R"(<path d="M44 26V126H232" fill="none" stroke="#999"/><g text-anchor="end">)"
      << R"(<text x="40" y="34">)" << high << R"(</text><text x="40" y="126">)" << low << "</text>"
      << R"(<text x="232" y="140">)" << curve.back().total_games << " games</text></g>"
      << R"(<polyline fill="none" stroke="#0b62a4" stroke-width="1.5" points=")"
      << std::setprecision(4);
  for (const auto& [x, y] : points) {
    svg << 44 + 188 * x << ',' << 124 - 96 * (y - low) / (high - low + 1e-9) << ' ';
  }
  return svg.str() + "\"/>";
}

}  // namespace

std::string progress_line(const Stretch& stretch) {
  std::ostringstream line;
  line << std::lround(stretch.seconds) << " s, " << stretch.total_games
       << " games:" << std::setprecision(3);
  for (const auto& [name, value] : measures_of(stretch)) {
    if (!std::isnan(value)) line << ' ' << name << '=' << value;
  }
  return line.str();
}

std::string curve_csv(std::span<const Stretch> curve) {
  std::ostringstream csv;
  csv << "seconds,games";
  for (const Measure& measure : measures_of({})) csv << ',' << measure.name;
  for (const Stretch& stretch : curve) {
    csv << '\n' << stretch.seconds << ',' << stretch.total_games;
    for (const Measure& measure : measures_of(stretch)) {
      csv << ',';
      if (!std::isnan(measure.value)) csv << measure.value;
    }
  }
  return csv.str() + '\n';
}

std::string curve_svg(std::span<const Stretch> curve) {
  constexpr int kAcross = 4;
  std::ostringstream charts;
  int count = 0;
  for (std::size_t measure = 0; measure < measures_of({}).size(); ++measure) {
    const std::string drawn = chart(curve, measure);
    if (drawn.empty()) continue;
    charts << "<g transform=\"translate(" << 240 * (count % kAcross) << ' '
           << 150 * (count / kAcross) << ")\">" << drawn << "</g>\n";
    ++count;
  }
  return R"(<svg xmlns="http://www.w3.org/2000/svg" font-family="sans-serif" font-size="11" )"
         R"(width="960" height=")" +
         std::to_string(150 * ((count + kAcross - 1) / kAcross)) +
         R"("><rect width="100%" height="100%" fill="#fff"/>)" + '\n' + charts.str() + "</svg>\n";
}

}  // namespace luzhanqi
