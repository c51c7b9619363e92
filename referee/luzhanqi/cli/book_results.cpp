#include "referee/luzhanqi/cli/book_results.h"

#include <fmt/core.h>
#include <algorithm>
#include <nlohmann/json.hpp>

#include "referee/arena/game_result.h"
#include "referee/arena/standings_report.h"

namespace cli {
namespace {

constexpr std::ptrdiff_t kShownAtEachEnd = 10;

std::string book_note(std::size_t setups) {
  return fmt::format(
      "The players were given set-ups from a book of {}; with others, the result may differ.",
      setups);
}

}  // namespace

BookResults::BookResults(const arena::Plan& plan)
    : book_(Book::of(plan)),
      contest_(arena::Contest::of(plan)),
      schedule_(contest_),
      records_(book_.setups().size()) {}

void BookResults::count(const arena::Entry& entry) {
  if (records_.empty()) return;
  const arena::GameResult result = arena::parse_result(*entry.summary);
  const arena::Seating seating = schedule_.seating(entry.game);
  const std::array<std::size_t, 2> dealt = book_.dealt(seating.pair);
  for (int seat = 0; seat < 2; ++seat) {
    records_[dealt[seat]][seating.seats[seat] == 0 ? 0 : 1].add(result.half_points_of(seat));
  }
}

arena::Table BookResults::table() const {
  const auto record_of = [&](std::size_t i) { return records_[i][0] + records_[i][1]; };
  std::vector<std::size_t> played;
  for (std::size_t i = 0; i < records_.size(); ++i) {
    if (record_of(i).games() > 0) played.push_back(i);
  }
  std::ranges::stable_sort(played, std::greater(), [&](auto i) { return record_of(i).score(); });
  const bool by_player = contest_.names.size() == 2;
  arena::Table rows{{"Set-up", "Score", "Games"}};
  for (int player = 0; by_player && player < 2; ++player) {
    rows.front().push_back("For " + contest_.names[player]);
  }
  for (const std::size_t i : played) {
    rows.push_back({book_.setups()[i].name, arena::percent_text(record_of(i).score()),
                    arena::record_text(record_of(i))});
    for (int player = 0; by_player && player < 2; ++player) {
      rows.back().push_back(arena::record_text(records_[i][player]));
    }
  }
  return rows;
}

void BookResults::write_text(std::ostream& out) const {
  arena::Table rows = table();
  if (rows.size() == 1) return;
  if (const auto hidden = std::ssize(rows) - 1 - 2 * kShownAtEachEnd; hidden > 1) {
    const auto gap = rows.erase(rows.begin() + 1 + kShownAtEachEnd, rows.end() - kShownAtEachEnd);
    rows.insert(gap, {fmt::format("({} more in --json)", hidden)});
  }
  out << '\n' << book_note(records_.size()) << "\n\n";
  arena::write_aligned(out, rows, "lr");
}

void BookResults::write_json(base::Json& report) const {
  for (std::size_t i = 0; i < records_.size(); ++i) {
    const auto& [first, others] = records_[i];
    base::Json json = arena::record_json(first + others);
    json["name"] = book_.setups()[i].name;
    if (contest_.names.size() == 2) {
      json["players"] = {arena::record_json(first), arena::record_json(others)};
    }
    report["setups"].push_back(std::move(json));
  }
}

void BookResults::add_table(const arena::Run& run, base::Json& page) {
  BookResults results(run.plan());
  if (results.records_.empty()) return;
  run.read([&](const arena::Entry& entry) { results.count(entry); });
  const arena::Table rows = results.table();
  page["tables"].push_back({{"title", "Set-ups"},
                            {"note", book_note(results.records_.size())},
                            {"columns", rows.front()},
                            {"rows", arena::Table(rows.begin() + 1, rows.end())}});
}

}  // namespace cli
