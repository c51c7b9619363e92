#include "referee/arena/tournament_scoreboard.h"

#include <fmt/core.h>
#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "referee/arena/standings_report.h"
#include "referee/arena/statistics/bradley_terry.h"
#include "referee/arena/table.h"

namespace arena {

TournamentScoreboard::TournamentScoreboard(Run run)
    : run_(std::move(run)), standings_(run_.plan()) {}

std::vector<Rating> TournamentScoreboard::ratings(const Sieve& sieve) const {
  const std::vector<Pairing>& pairings = standings_.schedule().pairings();
  const auto fit = [&](std::size_t reading) {
    std::vector<Meeting> meetings;
    for (std::size_t i = 0; i < pairings.size(); ++i) {
      const Pentanomial pairs = sieve.evidence(i).readings()[reading];
      const double games = 2 * pairs.size();
      meetings.push_back({pairings[i][0], pairings[i][1], games, games * pairs.score()});
    }
    return bradley_terry(static_cast<int>(standings_.players().size()), meetings);
  };
  std::vector<Rating> rated = fit(0);
  if (sieve.counts().repeats == 0) return rated;
  std::transform(rated.begin(), rated.end(), fit(1).begin(), rated.begin(), spanning);
  return rated;
}

std::vector<std::vector<Record>> TournamentScoreboard::cross_table() const {
  const std::size_t players = standings_.players().size();
  std::vector<std::vector<Record>> table(players, std::vector<Record>(players));
  for (std::size_t i = 0; i < standings_.meetings().size(); ++i) {
    const auto [first, second] = standings_.schedule().pairings()[i];
    table[first][second] = standings_.meetings()[i];
    table[second][first] = standings_.meetings()[i].reversed();
  }
  return table;
}

std::string TournamentScoreboard::status() const {
  if (standings_.games() == 0) return {};
  const std::vector<PlayerTotals>& players = standings_.players();
  const auto leader =
      std::max_element(players.begin(), players.end(), [](const auto& one, const auto& other) {
        return one.record().score() < other.record().score();
      });
  return fmt::format("best score {} by {}", percent_text(leader->record().score()),
                     base::printable(standings_.contest().names[leader - players.begin()]));
}

void TournamentScoreboard::write_ratings(std::ostream& out,
                                         const std::vector<Rating>& ratings) const {
  Table table{
      {"", "Player", "Elo", "95% interval", "Score", "Wins", "Draws", "Losses", "Forfeits"}};
  for (const int player : ranking(ratings)) {
    const auto [elo, low, high] = ratings[player];
    const PlayerTotals& totals = standings_.players()[player];
    const Record record = totals.record();
    table.push_back({std::to_string(table.size()), standings_.contest().names[player],
                     fmt::format("{:+}", std::lround(elo)),
                     fmt::format("{:+} to {:+}", std::lround(low), std::lround(high)),
                     record.games() > 0 ? percent_text(record.score()) : "-",
                     std::to_string(record.wins), std::to_string(record.draws),
                     std::to_string(record.losses), std::to_string(totals.forfeits)});
  }
  write_aligned(out, table, "rlr");
}

void TournamentScoreboard::write_cross_table(std::ostream& out,
                                             const std::vector<int>& order) const {
  const std::vector<std::vector<Record>> records = cross_table();
  Table table{{"", "Points against"}};
  for (const int player : order) {
    const std::string place = std::to_string(table.size());
    table.front().push_back(place);
    table.push_back({place, standings_.contest().names[player]});
    for (const int opponent : order) {
      const Record& record = records[player][opponent];
      table.back().push_back(
          record.games() > 0 ? fmt::format("{}/{}", record.points(), record.games()) : "-");
    }
  }
  write_aligned(out, table, "rlr");
}

void TournamentScoreboard::write_text(std::ostream& out) const {
  write_forfeits(out, standings_, run_);
  out << fmt::format("{} of {} players: {} games, {} plies\n",
                     standings_.contest().gauntlet ? "Gauntlet" : "Round robin",
                     standings_.players().size(), standings_.games(), standings_.plies());
  for (const std::string& name : standings_.contest().skipped) {
    out << "Left out, since it could not be started: " << base::printable(name) << '\n';
  }
  if (standings_.games() == 0) return;
  const Sieve sieve = standings_.sieve().whole();
  const std::vector<Rating> rated = ratings(sieve);
  write_ratings(out << '\n', rated);
  write_cross_table(out << '\n', ranking(rated));
  out << "\nEndings: " << base::printable(endings_text(standings_)) << '\n';
  write_times_and_note(out, standings_, sieve.counts());
}

void TournamentScoreboard::write_json(nlohmann::json& report) const {
  const Sieve sieve = standings_.sieve().whole();
  add_standings(report, standings_, sieve.counts(), ratings(sieve), run_);
  report["gauntlet"] = standings_.contest().gauntlet;
  report["skipped"] = standings_.contest().skipped;
  for (const std::vector<Record>& records : cross_table()) {
    nlohmann::json& row = report["cross_table"].emplace_back();
    for (const Record& record : records) {
      row.push_back(record.games() > 0 ? record_json(record) : nlohmann::json());
    }
  }
}

void TournamentScoreboard::write_csv(std::ostream& out) const {
  write_standings_csv(out, standings_, ratings(standings_.sieve().whole()));
}

}  // namespace arena
