// The list of a run's games, at a few bytes a game, and the order in which a saved page wants them.
#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "referee/view/run_summary.h"
#include "replays/viewer/page.h"

namespace view {

// Past this, only so many more forfeits are listed as a saved page can hold games.
inline constexpr std::size_t kMostGamesListed = 1'000'000;
inline constexpr std::size_t kMostGamesHeld = 1000;

// Where a game is in its journal.
struct GamePlace {
  arena::GameNumber game;
  std::int64_t offset;
  std::uint32_t bytes;
};

class GameList {
 public:
  void add(const arena::Entry& entry, const Listing& listing);

  [[nodiscard]] std::size_t size() const { return rows_.size(); }
  [[nodiscard]] std::optional<GamePlace> last() const;
  [[nodiscard]] std::optional<std::int64_t> offset_of(arena::GameNumber game) const;

  // At most kMostGamesHeld: forfeits, then those `featured`, then the rest by their urgency.
  [[nodiscard]] std::vector<GamePlace> wanted(const std::vector<arena::GameNumber>& featured) const;

  // Adds the "shapes" and "rows" of replays/viewer/run/model.js, for a reader that has the first
  // `known` rows already.
  void write(viewer::PageData& page, std::size_t known) const;

 private:
  // All that games may have in common.
  struct Shape {
    std::vector<int> players;
    std::vector<SeatResult> results;
    std::string reason;
    bool forfeit;
    int urgency;
    int whose;

    auto operator<=>(const Shape&) const = default;
  };
  struct Row {
    GamePlace place;
    int shape;
    int length;
  };

  std::map<Shape, int> shape_numbers_;
  // By number: each shape, and the first row that has it.
  std::vector<std::pair<const Shape*, std::size_t>> shapes_;
  std::vector<Row> rows_;  // In the order of the journal.
};

}  // namespace view
