#include <algorithm>
#include <nlohmann/json.hpp>

#include "referee/arena/course_report.h"
#include "referee/castle/scoreboard.h"
#include "referee/castle/view/pairing.h"
#include "referee/castle/view/view.h"
#include "referee/view/contest_tables.h"

namespace castle {
namespace {

constexpr std::size_t kMostTeamsTraced = 8;

// Why a game ended as it did: a player's removal if there was one, or else the worst fate.
Fate ending_of(const GameSummary& summary) {
  const auto removal = std::find_if(summary.fates.begin(), summary.fates.end(), is_removal);
  if (removal != summary.fates.end()) return *removal;
  return *std::max_element(summary.fates.begin(), summary.fates.end());
}

// Adds the team's mean rounds so far to its line, at ever wider steps.
void extend_line(base::Json& line, const TeamScore& team) {
  constexpr std::int64_t kFirst = 10;  // Before that, the interval would fill the chart.
  const std::int64_t latest =
      line.is_null() ? kFirst - 1 : line["points"].back()["games"].get<std::int64_t>();
  if (team.games() <= latest + latest / 50) return;
  const arena::Estimate mean = team.mean_rounds();
  if (!mean.value || !mean.low || !mean.high) return;
  line["name"] = team.label;
  line["points"].push_back(
      {{"games", team.games()}, {"value", *mean.value}, {"low", *mean.low}, {"high", *mean.high}});
}

void add_trace(base::Json& page, std::vector<base::Json> lines) {
  std::erase(lines, nullptr);
  if (lines.empty()) return;
  page["traces"].push_back({{"title", base::phrase("Rounds to a rescue, with the 95% interval")},
                            {"lines", lines},
                            {"levels", base::Json::array()}});
}

base::Phrase rescues_of(const TeamScore& team) {
  return base::phrase("{0} rescued the frog in {1} of {2} castles.", team.label,
                      team.rounds.count(), team.games());
}

class CastleSummary final : public view::Summary {
 public:
  explicit CastleSummary(const arena::Run& run) : board_(run) {
    const RunTally empty = board_.tally();
    for (const TeamScore& team : empty.teams()) labels_.push_back(team.label);
    is_duel_ = empty.is_duel();
    lines_.resize(labels_.size() <= kMostTeamsTraced ? labels_.size() : 0);
    board_.watch([this](const RunTally& so_far) {
      for (std::size_t i = 0; i < lines_.size(); ++i) extend_line(lines_[i], so_far.teams()[i]);
    });
  }

  arena::Scoreboard& scoreboard() override { return board_; }
  [[nodiscard]] std::vector<std::string> players() const override { return labels_; }
  [[nodiscard]] base::Phrase length_heading() const override { return base::phrase("Rounds"); }
  [[nodiscard]] std::vector<arena::GameNumber> featured() const override { return pairs_.games(); }

  // A row is a team's game, which it wins by a rescue.
  view::Listing list(const arena::Entry& entry) override {
    const GameSummary summary = read_summary(*entry.summary);
    const int team = board_.team_of(entry.game);
    const Fate ending = ending_of(summary);
    if (is_duel_) pairs_.add(entry.game, summary, ending);
    return {{team},
            {summary.rescued ? view::SeatResult::Won : view::SeatResult::Lost},
            name_of(ending),
            summary.rounds,
            summary.rescued ? 1 : 0,
            team};
  }

  void describe(const base::Json& report, base::Json& page) const override {
    const RunTally tally = board_.tally();
    const std::vector<TeamScore>& teams = tally.teams();
    page["title"] = is_duel_ ? base::phrase("{0} against {1} in the castle", labels_[0], labels_[1])
                    : teams.size() == 1 ? base::phrase("{0} in the castle", labels_[0])
                                        : base::phrase("{0} teams in the castle", teams.size());
    page["result"] = is_duel_ ? base::phrase("{0} {1}", rescues_of(teams[0]), rescues_of(teams[1]))
                              : rescues_of(*tally.in_order().front());
    for (const base::Phrase& note : repeat_notes(tally)) page["warnings"].emplace_back(note);
    page["tables"].push_back(
        view::records_table(base::phrase("Rescues"), table_of(tally), comparison_of(tally)));
    if (const arena::PhraseTable test = board_.test_rows(); !test.empty()) {
      page["tables"].push_back(view::findings_table(base::phrase("The first team's lead"), test));
      page["traces"] = view::match_traces(arena::trace_json(board_.course()), report, labels_[0]);
    }
    if (!pairs_.empty()) page["tables"].push_back(pairs_.table(labels_));
    add_trace(page, lines_);
  }

 private:
  Scoreboard board_;
  std::vector<std::string> labels_;
  std::vector<base::Json> lines_;  // By team.
  bool is_duel_ = false;
  CastlePairs pairs_;
};

}  // namespace

std::unique_ptr<view::Summary> summarise_run(const arena::Run& run) {
  return std::make_unique<CastleSummary>(run);
}

}  // namespace castle
