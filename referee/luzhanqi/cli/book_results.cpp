#include "referee/luzhanqi/cli/book_results.h"

#include <fmt/core.h>
#include <algorithm>
#include <nlohmann/json.hpp>

#include "referee/arena/game_result.h"
#include "referee/arena/standings_report.h"
#include "referee/view/contest_tables.h"

namespace cli {
namespace {

constexpr std::ptrdiff_t kShownAtEachEnd = 10;

base::Phrase book_note(std::size_t setups) {
  return base::phrase(
      "The players were given set-ups from a book of {0}; with others, the result may differ.",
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

arena::PhraseTable BookResults::table() const {
  const auto record_of = [&](std::size_t i) { return records_[i][0] + records_[i][1]; };
  std::vector<std::size_t> played;
  for (std::size_t i = 0; i < records_.size(); ++i) {
    if (record_of(i).games() > 0) played.push_back(i);
  }
  std::ranges::stable_sort(played, std::greater(), [&](auto i) { return record_of(i).score(); });
  const bool by_player = contest_.names.size() == 2;
  arena::PhraseTable rows{{base::phrase("Set-up"), base::phrase("Score"), base::phrase("Games")}};
  for (int player = 0; by_player && player < 2; ++player) {
    rows.front().push_back(base::phrase("For {0}", contest_.names[player]));
  }
  for (const std::size_t i : played) {
    rows.push_back({book_.setups()[i].name, arena::percent_text(record_of(i).score()),
                    arena::record_text(record_of(i))});
    for (int player = 0; by_player && player < 2; ++player) {
      rows.back().emplace_back(arena::record_text(records_[i][player]));
    }
  }
  return rows;
}

void BookResults::write_text(std::ostream& out) const {
  arena::Table rows = arena::in_english(table());
  if (rows.size() == 1) return;
  if (const auto hidden = std::ssize(rows) - 1 - 2 * kShownAtEachEnd; hidden > 1) {
    const auto gap = rows.erase(rows.begin() + 1 + kShownAtEachEnd, rows.end() - kShownAtEachEnd);
    rows.insert(gap, {fmt::format("({} more in --json)", hidden)});
  }
  out << '\n' << book_note(records_.size()).english() << "\n\n";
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

void BookResults::add_table(base::Json& page) const {
  const arena::PhraseTable rows = table();
  if (rows.size() == 1) return;
  page["tables"].push_back(
      view::records_table(base::phrase("Set-ups"), rows, {book_note(records_.size())}));
  page["tables"].back()["first_rows"] = 2 * kShownAtEachEnd;
}

}  // namespace cli
