#include "referee/arena/rota.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "referee/arena/plan.h"

namespace arena {
namespace {

constexpr const char* kExtentsKey = "earlier_extents";

}  // namespace

std::vector<Extent> earlier_extents(const base::Field& settings) {
  std::vector<Extent> extents;
  if (const auto list = settings.find(kExtentsKey)) {
    for (const base::Field& item : list->items()) {
      extents.push_back({static_cast<int>(item["lineups"].integer(1, kMostGames)),
                         item["rounds"].integer(1, kMostGames)});
    }
  }
  return extents;
}

void add_earlier_extent(base::Json& settings, Extent extent) {
  settings[kExtentsKey].push_back({{"lineups", extent.lineups}, {"rounds", extent.rounds}});
}

Rota::Rota(const std::vector<Extent>& earlier, Extent now) {
  Extent before;
  for (std::size_t stage = 0; stage <= earlier.size(); ++stage) {
    const Extent extent = stage < earlier.size() ? earlier[stage] : now;
    if (extent.lineups < before.lineups || extent.rounds < before.rounds) {
      throw std::invalid_argument("run.json has fewer players or games than the run had earlier");
    }
    if (extent.lineups > before.lineups && before.rounds > 0) {
      blocks_.push_back(
          {before.lineups * before.rounds, {before.lineups, 0}, extent.lineups - before.lineups});
    }
    if (extent.rounds > before.rounds || blocks_.empty()) {
      blocks_.push_back({extent.lineups * before.rounds, {0, before.rounds}, extent.lineups});
    }
    before = extent;
  }
}

Rota::Turn Rota::turn(std::int64_t index) const {
  index = std::max<std::int64_t>(index, 0);
  const Block& block = *std::prev(std::ranges::upper_bound(blocks_, index, {}, &Block::start));
  const std::int64_t place = index - block.start;
  return {block.first.lineup + static_cast<int>(place % block.lineups),
          block.first.round + place / block.lineups};
}

}  // namespace arena
