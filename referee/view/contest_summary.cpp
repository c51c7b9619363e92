#include <fmt/core.h>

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

constexpr std::size_t kMostLinesTraced = 8;
enum SeatResult { Won, Drew, Lost };

// In a match or a gauntlet the first player is the one on trial, so its losses matter most.
Listing listing_of(const arena::Entry& entry, const arena::Schedule& schedule, bool on_trial) {
  const arena::GameResult result = arena::parse_result(*entry.summary);
  const arena::Pairing seats = schedule.seating(entry.game).seats;
  Listing listing{{seats[0], seats[1]}, {Drew, Drew}, result.reason, result.plies, 1, -1};
  if (result.winner == 0) return listing;
  const int loser = 2 - result.winner;
  listing.outcomes[loser] = Lost;
  listing.outcomes[1 - loser] = Won;
  listing.whose = seats[loser];
  listing.urgency = on_trial && seats[loser] != 0 ? 2 : 0;
  return listing;
}

// Counts and lists a contest's games, in one pass over its journal.
class ContestReader {
 public:
  explicit ContestReader(const arena::Run& run)
      : run_(run),
        contest_(arena::Contest::of(run.plan())),
        on_trial_(contest_.gauntlet || contest_.names.size() == 2),
        list_({contest_.names,
               {"won", "drew", "lost"},
               "plies",
               on_trial_ ? "then the losses of " + contest_.names[0] + ", then draws"
                         : "then each player's losses in turn"}) {}

  // Returns the report, and puts its facts and warnings in `page`.
  Json read(arena::Scoreboard& scoreboard, const arena::Standings& standings, Json& page) {
    const arena::Schedule schedule(contest_);
    const auto list = [&](const arena::Entry& entry) {
      list_.add(entry, listing_of(entry, schedule, on_trial_));
    };
    Json figures = read_run(run_, scoreboard, list, page);
    page["facts"].insert(page["facts"].begin() + 1, figures["plies"].dump() + " plies");
    if (const std::string note = arena::evidence_note(standings.sieve().whole().counts());
        !note.empty()) {
      page["warnings"].push_back(note);
    }
    return figures;
  }

  [[nodiscard]] const arena::Contest& contest() const { return contest_; }
  [[nodiscard]] GameList take_list() { return std::move(list_); }

 private:
  const arena::Run& run_;
  arena::Contest contest_;
  bool on_trial_;
  GameList list_;
};

Json trace_point(const Json& rated, const Json& games) {
  Json point = interval_of(rated);
  point["games"] = games;
  return point;
}

Json level(const Json& value, const std::string& label) {
  return {{"value", value}, {"label", label}};
}

Json trace_of(const std::string& title, const std::string& name, const Json& points,
              const Json& levels) {
  return {{"title", title},
          {"lines", Json::array({{{"name", name}, {"points", points}}})},
          {"levels", levels}};
}

Json match_traces(const Json& course, const Json& report, const std::string& name) {
  Json elo;
  Json llr;
  for (const Json& point : course) {
    if (point["games"] == 0) continue;
    elo.push_back(trace_point(point, point["games"]));
    const double ratio = point.value("llr", 0.0);
    llr.push_back({{"games", point["games"]}, {"value", ratio}, {"low", ratio}, {"high", ratio}});
  }
  Json traces = Json::array();
  if (elo.empty()) return traces;
  traces.push_back(
      trace_of("Elo, with its 95% interval", name, elo, Json::array({level(0, "even")})));
  if (!report.contains("sprt")) return traces;
  const Json& sprt = report["sprt"];
  const auto bound = [&](const char* side, const char* verdict, const char* hypothesis) {
    return level(sprt[side], fmt::format("{}: {:+} Elo", verdict, sprt[hypothesis].get<double>()));
  };
  traces.push_back(trace_of("SPRT: " + sprt["verdict"].get<std::string>(), "log-likelihood ratio",
                            llr, {bound("upper", "pass", "elo1"), bound("lower", "fail", "elo0")}));
  return traces;
}

}  // namespace

GameList summarise_match(const arena::Run& run, Json& page) {
  arena::MatchScoreboard scoreboard(run);
  ContestReader reader(run);
  Json report = reader.read(scoreboard, scoreboard.standings(), page);
  if (report.contains("sprt") && report["sprt"].contains("reason")) {
    page["warnings"].push_back("The SPRT has " + scoreboard.verdict_text() + '.');
  }
  const std::vector<std::string>& names = reader.contest().names;
  report["cross_table"] = {{nullptr, report["players"][0]}, {report["players"][1], nullptr}};
  page["title"] = names[0] + " against " + names[1];
  page["result"] =
      fmt::format("{} won {}, drew {} and lost {}, and is {} likely to be the stronger.", names[0],
                  report["wins"].dump(), report["draws"].dump(), report["losses"].dump(),
                  arena::percent_text(report["los"]));
  page["tables"] = {
      standings_table(report, "Each player's Elo is against the other, from pairs of games."),
      cross_table(report)};
  page["traces"] = match_traces(scoreboard.trace(), report, names[0]);
  return reader.take_list();
}

GameList summarise_tournament(const arena::Run& run, Json& page) {
  arena::TournamentScoreboard scoreboard(run);
  ContestReader reader(run);
  const std::vector<std::string>& names = reader.contest().names;
  // Ratings are costly to fit: they are taken after whole rounds, and ever further apart.
  const auto round = 2 * std::ssize(arena::Schedule(reader.contest()).pairings());
  std::vector<Json> courses(names.size());
  std::int64_t due = round;
  const auto sample = [&](const arena::Sieve& sieve) {
    const std::int64_t games = sieve.counts().paired;
    const std::vector<arena::Rating> ratings = scoreboard.ratings(sieve);
    for (std::size_t i = 0; i < names.size(); ++i) {
      courses[i].push_back(trace_point(arena::rating_json(ratings[i]), games));
    }
    due += round * (1 + games / round / 20);
  };
  scoreboard.watch([&](const arena::Sieve& sieve) {
    if (sieve.counts().paired == due) sample(sieve);
  });
  const Json report = reader.read(scoreboard, scoreboard.standings(), page);
  sample(scoreboard.standings().sieve().whole());

  const std::vector<int> places = places_of(report);
  page["title"] = fmt::format("{} of {} players",
                              reader.contest().gauntlet ? "Gauntlet" : "Round robin", names.size());
  page["result"] = report["evidence_games"] > 0 ? names[places[0]] + " is rated highest."
                                                : "No pair of games has been played.";
  page["tables"] = {
      standings_table(report, "Bradley-Terry ratings, with the field's mean at zero."),
      cross_table(report)};
  page["traces"] = Json::array();
  if (report["games"] > round) {
    Json lines;
    for (std::size_t place = 0; place < std::min(places.size(), kMostLinesTraced); ++place) {
      lines.push_back({{"name", names[places[place]]}, {"points", courses[places[place]]}});
    }
    page["traces"].push_back(
        {{"title", "Elo, with 95% intervals"}, {"lines", lines}, {"levels", Json::array()}});
  }
  return reader.take_list();
}

}  // namespace view
