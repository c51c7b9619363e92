#include "player/luzhanqi/training/curve.h"

#include <cmath>
#include <iomanip>
#include <sstream>

#include "base/chart.h"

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
  std::vector<base::Chart> charts;
  for (const Measure& measure : measures_of({})) charts.push_back({measure.name});
  for (const Stretch& stretch : curve) {
    const auto games = static_cast<std::int64_t>(stretch.total_games);
    auto chart = charts.begin();
    for (const Measure& measure : measures_of(stretch)) {
      if (!std::isnan(measure.value)) chart->points.push_back({games, measure.value});
      ++chart;
    }
  }
  return base::charts_svg(charts);
}

}  // namespace luzhanqi
