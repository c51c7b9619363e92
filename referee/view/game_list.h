// The list of a run's games, and the bounded choice of those that its page holds.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "base/json.h"
#include "referee/arena/journal.h"
#include "replays/viewer/page.h"

namespace view {

inline constexpr std::size_t kMostGamesHeld = 200;
inline constexpr std::size_t kMostMegabytesHeld = 12;
inline constexpr std::size_t kMostGamesListed = 200'000;

// One game's row.
struct Listing {
  std::vector<int> players;   // By seat, as indexes into the list's players...
  std::vector<int> outcomes;  // ...and into its outcomes.
  std::string reason;
  int length = 0;
  int urgency = 0;  // Games are held in order of this, lowest first. Forfeits come before all.
  int whose = 0;    // Among equals, each value of this and each reason gets its turn.
};

class GameList {
 public:
  struct Words {
    std::vector<std::string> players;
    std::vector<std::string> outcomes;  // Such as "won".
    std::string length;                 // Such as "plies".
    std::string priority;               // What comes after forfeits, such as "then losses".
  };
  using Drawer = std::function<viewer::PageData(arena::GameNumber game, const std::string& replay)>;

  explicit GameList(Words words) : words_(std::move(words)) {}

  void add(const arena::Entry& entry, Listing listing);

  // The most wanted games, as many as the limits allow, each made into a page's data by `draw`.
  [[nodiscard]] std::map<int, viewer::PageData> choose(const Drawer& draw) const;

  // A GameList of replays/viewer/run/model.js. `command` opens the game whose number follows it.
  [[nodiscard]] base::Json data(const std::map<int, viewer::PageData>& held,
                                const std::string& command) const;

 private:
  struct Candidate {
    Listing listing;
    std::string replay;
  };
  using Kind = std::tuple<int, int, std::string>;  // Urgency, whose and reason.
  // Urgency, how many of its kind came before it, and the game.
  using Place = std::tuple<int, std::int64_t, arena::GameNumber>;

  Words words_;
  std::int64_t games_ = 0;
  std::map<arena::GameNumber, Listing> listed_;
  std::map<std::string, std::int64_t> endings_;
  std::map<Kind, std::int64_t> seen_;
  std::map<Place, Candidate> candidates_;
};

}  // namespace view
