#include "referee/arena/standings_report.h"

#include <fmt/ranges.h>
#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

#include "referee/arena/forfeit_groups.h"
#include "referee/arena/table.h"

namespace arena {
namespace {

// The median, the 99th percentile and the worst, in milliseconds.
std::array<double, 3> milliseconds_of(const MoveTimes& times) {
  return {times.quantile(0.5) / 1e3, times.quantile(0.99) / 1e3, times.worst() / 1e3};
}

std::string time_text(double milliseconds) {
  const int decimals = milliseconds < 1 ? 3 : milliseconds < 100 ? 1 : 0;
  return fmt::format("{:.{}f} ms", milliseconds, decimals);
}

// The names of the players at fault: the loser, or both in a draw.
std::vector<std::string> offenders(const Standings& standings, const Forfeit& forfeit) {
  const Pairing seats = standings.schedule().seating(forfeit.game).seats;
  std::vector<std::string> names;
  for (int seat = 0; seat < 2; ++seat) {
    if (forfeit.winner != seat + 1) names.push_back(standings.contest().names[seats[seat]]);
  }
  std::sort(names.begin(), names.end());
  return names;
}

nlohmann::json player_json(const std::string& name, const PlayerTotals& totals,
                           const Rating& rating) {
  const auto [median, p99, worst] = milliseconds_of(totals.times);
  nlohmann::json player = record_json(totals.record());
  player.update(rating_json(rating));
  player.update(
      {{"name", name},
       {"forfeits", totals.forfeits},
       {"seats", {record_json(totals.by_seat[0]), record_json(totals.by_seat[1])}},
       {"move_ms",
        {{"moves", totals.times.moves()}, {"median", median}, {"p99", p99}, {"worst", worst}}}});
  return player;
}

}  // namespace

std::string record_text(const Record& record) {
  return fmt::format("+{} ={} -{}", record.wins, record.draws, record.losses);
}

std::string percent_text(double share) { return fmt::format("{:.1f}%", 100 * share); }

std::string endings_text(const Standings& standings) {
  std::multimap<std::int64_t, std::string, std::greater<>> commonest;
  for (const auto& [reason, count] : standings.reasons()) commonest.emplace(count, reason);
  std::string text;
  for (const auto& [count, reason] : commonest) {
    text += fmt::format("{}{} {}", text.empty() ? "" : ", ", reason, count);
  }
  return text;
}

nlohmann::json record_json(const Record& record) {
  return {{"games", record.games()},
          {"wins", record.wins},
          {"draws", record.draws},
          {"losses", record.losses},
          {"score", record.score()}};
}

nlohmann::json rating_json(const Rating& rating) {
  return {{"elo", rating.elo}, {"elo_low", rating.low}, {"elo_high", rating.high}};
}

void write_forfeits(std::ostream& out, const Standings& standings, const Run& run) {
  ForfeitGroups groups;
  for (const Forfeit& forfeit : standings.forfeits()) {
    groups.add(fmt::format("{}", fmt::join(offenders(standings, forfeit), " and ")),
               *forfeit.reason, forfeit.game);
  }
  groups.write(out, run);
}

void write_times_and_note(std::ostream& out, const Standings& standings, const GameCounts& counts) {
  Table table{{"Time for a move", "median", "99th percentile", "worst"}};
  for (std::size_t i = 0; i < standings.players().size(); ++i) {
    const MoveTimes& times = standings.players()[i].times;
    table.push_back({standings.contest().names[i]});
    for (const double time : milliseconds_of(times)) {
      table.back().push_back(times.moves() > 0 ? time_text(time) : "-");
    }
  }
  out << '\n';
  write_aligned(out, table, "lr");
  for (const auto& note : {evidence_note(counts), standings.adjudication().note()}) {
    if (!note.empty()) out << '\n';
    for (const base::Phrase& line : note) out << line.english() << '\n';
  }
}

std::vector<base::Phrase> evidence_note(const GameCounts& counts) {
  const auto [paired, unplayed, repeats, evidence] = counts;
  if (paired == 0 || (paired - evidence) * 20 < paired) return {};
  std::vector<base::Phrase> note;
  if (unplayed > 0) {
    note.push_back(
        base::phrase("{0} of the {1} games are in pairs where both players failed at the start.",
                     unplayed, paired));
  }
  if (repeats > 0) {
    note.push_back(base::phrase(
        "{0} of the {1} games are identical to an earlier one, move for move.", repeats, paired));
  }
  note.push_back(base::phrase("Those are no evidence: the ratings rest on {0} games.", evidence));
  return note;
}

void add_standings(nlohmann::json& report, const Standings& standings, const GameCounts& counts,
                   std::span<const Rating> ratings, const Run& run) {
  report.update({{"plies", standings.plies()},
                 {"reasons", standings.reasons()},
                 {"identical_games", counts.repeats},
                 {"unplayed_games", counts.unplayed},
                 {"evidence_games", counts.evidence},
                 {"forfeits", nlohmann::json::array()}});
  standings.adjudication().write_json(report);
  for (std::size_t i = 0; i < ratings.size(); ++i) {
    report["players"].push_back(
        player_json(standings.contest().names[i], standings.players()[i], ratings[i]));
  }
  for (const Forfeit& forfeit : standings.forfeits()) {
    report["forfeits"].push_back({{"game", forfeit.game},
                                  {"by", offenders(standings, forfeit)},
                                  {"reason", *forfeit.reason},
                                  {"replay", run.game_path("forfeits", forfeit.game).string()}});
  }
}

void write_standings_csv(std::ostream& out, const Standings& standings,
                         std::span<const Rating> ratings) {
  Table table{{"name", "games", "wins", "draws", "losses", "forfeits", "score", "elo", "elo_low",
               "elo_high", "median_ms", "p99_ms", "worst_ms"}};
  for (std::size_t i = 0; i < ratings.size(); ++i) {
    const PlayerTotals& totals = standings.players()[i];
    const Record record = totals.record();
    const auto [median, p99, worst] = milliseconds_of(totals.times);
    table.push_back({standings.contest().names[i]});
    for (const auto count :
         {record.games(), record.wins, record.draws, record.losses, totals.forfeits}) {
      table.back().push_back(std::to_string(count));
    }
    for (const double figure :
         {record.score(), ratings[i].elo, ratings[i].low, ratings[i].high, median, p99, worst}) {
      table.back().push_back(fmt::format("{:.3f}", figure));
    }
  }
  write_csv(out, table);
}

std::vector<int> ranking(std::span<const Rating> ratings) {
  std::vector<int> order(ratings.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](int one, int other) { return ratings[one].elo > ratings[other].elo; });
  return order;
}

}  // namespace arena
