#include "referee/tune/page.h"

#include <nlohmann/json.hpp>

#include "referee/arena/course_report.h"
#include "referee/host/names.h"
#include "referee/tune/scoreboard.h"
#include "referee/view/contest_tables.h"

namespace tune {
namespace {

base::Json trace_of(const base::Chart& chart) {
  base::Json line{{"name", chart.name}};
  for (const auto& [games, value] : chart.points) {
    line["points"].push_back({{"games", games}, {"value", value}, {"low", value}, {"high", value}});
  }
  const base::Json start{{"value", chart.points.front().value},
                         {"label", base::phrase("starting value")}};
  return {{"title", chart.name},
          {"lines", base::Json::array({line})},
          {"levels", base::Json::array({start})}};
}

class TuningSummary final : public view::SummaryOver {
 public:
  TuningSummary(const arena::Run& run, view::RunSummary of_two_sides, ShareOfPair share_of)
      : SummaryOver(of_two_sides(run)), board_(run, share_of) {}

  arena::Scoreboard& scoreboard() override { return board_; }

  void describe(const base::Json& /*report*/, base::Json& page) const override {
    page["title"] = base::phrase("Tuning {0}", host::unique_names({board_.tuning().player})[0]);
    page["result"] = board_.verdict_text();
    page["tables"].push_back(view::records_table(
        base::phrase("Numbers"), board_.table(),
        {base::phrase("Their lead in Elo: {0}", arena::elo_text(board_.lead()))}));
    for (const base::Chart& chart : board_.charts()) {
      if (chart.points.size() > 1) page["traces"].push_back(trace_of(chart));
    }
  }

 private:
  Scoreboard board_;
};

}  // namespace

std::unique_ptr<view::Summary> summarise_run(const arena::Run& run, view::RunSummary of_two_sides,
                                             ShareOfPair share_of) {
  return std::make_unique<TuningSummary>(run, of_two_sides, share_of);
}

}  // namespace tune
