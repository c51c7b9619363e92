#include "referee/arena/forfeit_groups.h"

#include <fmt/ranges.h>

#include "referee/arena/table.h"

namespace arena {

void ForfeitGroups::add(const std::string& offender, const std::string& reason, GameNumber game) {
  Group& group = groups_[{offender, reason}];
  ++group.count;
  group.earliest.insert(game);
  if (group.earliest.size() <= kGamesNamed) return;
  group.earliest.erase(--group.earliest.end());
  group.has_more_games = true;
}

void ForfeitGroups::write(std::ostream& out, const Run& run) const {
  if (groups_.empty()) return;
  std::multimap<std::int64_t, std::vector<std::string>, std::greater<>> commonest;
  for (const auto& [cause, group] : groups_) {
    const auto& [count, has_more_games, earliest] = group;
    commonest.insert(
        {count,
         {cause.first, cause.second, std::to_string(count),
          fmt::format("{}{}", fmt::join(earliest, ", "), has_more_games ? ", ..." : ""),
          run.game_path("forfeits", *earliest.begin()).string()}});
  }
  Table table{{"Forfeit by", "Reason", "Count", "Games", "First replay"}};
  for (const auto& [count, row] : commonest) table.push_back(row);
  write_aligned(out, table, "llrl");
  out << '\n';
}

}  // namespace arena
