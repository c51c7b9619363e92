#include <nlohmann/json.hpp>

#include "referee/arena/game_result.h"
#include "referee/arena/match_scoreboard.h"
#include "referee/arena/standings_report.h"
#include "referee/arena/tournament_scoreboard.h"
#include "referee/view/contest_tables.h"
#include "referee/view/run_summary.h"

namespace view {
namespace {

using base::Json;
using base::phrase;

constexpr std::size_t kMostLinesTraced = 8;

// What matches and tournaments share.
template <class Board>
class ContestSummary : public Summary {
 public:
  explicit ContestSummary(const arena::Run& run) : board_(run) {}

  arena::Scoreboard& scoreboard() override { return board_; }
  [[nodiscard]] std::vector<std::string> players() const override { return contest().names; }
  [[nodiscard]] base::Phrase length_heading() const override { return phrase("Plies"); }

  Listing list(const arena::Entry& entry) override {
    using enum SeatResult;
    const arena::GameResult result = arena::parse_result(*entry.summary);
    const arena::Pairing seats = board_.standings().schedule().seating(entry.game).seats;
    Listing listing{{seats[0], seats[1]}, {Drew, Drew}, result.reason, result.plies, 1, -1};
    if (result.winner == 0) return listing;
    const int loser = 2 - result.winner;
    listing.results[loser] = Lost;
    listing.results[1 - loser] = Won;
    listing.whose = seats[loser];
    // In a match or a gauntlet the first player is the one on trial, so its losses matter most.
    const bool on_trial = contest().gauntlet || contest().names.size() == 2;
    listing.urgency = on_trial && seats[loser] != 0 ? 2 : 0;
    return listing;
  }

 protected:
  [[nodiscard]] const arena::Contest& contest() const { return board_.standings().contest(); }

  void add_facts(Json& page) const {
    page["facts"].emplace_back(phrase("{0} plies", board_.standings().plies()));
    for (const std::string& name : contest().skipped) {
      page["warnings"].emplace_back(phrase("Left out, since it could not be started: {0}", name));
    }
    for (const base::Phrase& line : evidence_note(board_.standings().sieve().whole().counts())) {
      page["warnings"].emplace_back(line);
    }
    for (const base::Phrase& line : board_.standings().adjudication().note()) {
      page["warnings"].emplace_back(line);
    }
  }

  Board board_;
};

class MatchSummary final : public ContestSummary<arena::MatchScoreboard> {
 public:
  using ContestSummary::ContestSummary;

  void describe(const Json& report, Json& page) const override {
    const std::vector<std::string>& names = contest().names;
    page["title"] = phrase("{0} against {1}", names[0], names[1]);
    add_facts(page);
    if (report["games"] == 0) {
      page["result"] = phrase("No game has ended yet.");
      return;
    }
    page["result"] =
        phrase("{0} won {1}, drew {2} and lost {3}, and is {4} likely to be the stronger.",
               names[0], report["wins"].dump(), report["draws"].dump(), report["losses"].dump(),
               board_.superiority());
    if (report.contains("sprt") && report["sprt"].contains("reason")) {
      page["warnings"].emplace_back(phrase("The SPRT has {0}.", board_.verdict_text()));
    }
    arena::PhraseTable findings = board_.findings();
    for (const auto& row : board_.test_findings()) findings.push_back(row);
    page["tables"] = {findings_table(phrase("Result"), findings), standings_table(report, false)};
    page["traces"] = match_traces(board_.trace(), report, names[0]);
  }
};

class TournamentSummary final : public ContestSummary<arena::TournamentScoreboard> {
 public:
  explicit TournamentSummary(const arena::Run& run)
      : ContestSummary(run),
        round_(2 * std::ssize(board_.standings().schedule().pairings())),
        due_(round_),
        courses_(contest().names.size()) {
    board_.watch([this](const arena::Sieve& sieve) { follow(sieve); });
  }

  void describe(const Json& report, Json& page) const override {
    const std::vector<std::string>& names = contest().names;
    const std::vector<int> places = places_of(report);
    page["title"] =
        phrase(contest().gauntlet ? "Gauntlet of {0} players" : "Round robin of {0} players",
               names.size());
    page["result"] = report["evidence_games"] > 0
                         ? phrase("{0} is rated highest.", names[places[0]])
                         : phrase("No pair of games has been played.");
    add_facts(page);
    page["tables"] = {standings_table(report, true), cross_table(report)};
    if (report["games"] <= round_) return;
    const std::int64_t paired = board_.standings().sieve().whole().counts().paired;
    Json lines;
    for (std::size_t place = 0; place < std::min(places.size(), kMostLinesTraced); ++place) {
      Json points = courses_[places[place]];
      points.push_back(trace_point(report["players"][places[place]], paired));
      lines.push_back({{"name", names[places[place]]}, {"points", std::move(points)}});
    }
    page["traces"].push_back({{"title", phrase("Elo, with 95% intervals")},
                              {"lines", lines},
                              {"levels", Json::array()}});
  }

 private:
  // Ratings are costly to fit: they are taken after whole rounds, and ever further apart.
  void follow(const arena::Sieve& sieve) {
    const std::int64_t games = sieve.counts().paired;
    if (games != due_) return;
    const std::vector<arena::Rating> ratings = board_.ratings(sieve);
    for (std::size_t i = 0; i < ratings.size(); ++i) {
      courses_[i].push_back(trace_point(arena::rating_json(ratings[i]), games));
    }
    due_ += round_ * (1 + games / round_ / 20);
  }

  std::int64_t round_;
  std::int64_t due_;
  std::vector<Json> courses_;  // By player.
};

}  // namespace

std::unique_ptr<Summary> summarise_match(const arena::Run& run) {
  return std::make_unique<MatchSummary>(run);
}

std::unique_ptr<Summary> summarise_tournament(const arena::Run& run) {
  return std::make_unique<TournamentSummary>(run);
}

}  // namespace view
