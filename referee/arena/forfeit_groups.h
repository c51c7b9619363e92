// A run's forfeits for a reader: one row for each offender and reason, however many games it cost.
#pragma once

#include <map>
#include <ostream>
#include <set>
#include <string>

#include "referee/arena/run.h"

namespace arena {

class ForfeitGroups {
 public:
  // Games come in any order. One counts again for each further seat of the offender.
  void add(const std::string& offender, const std::string& reason, GameNumber game);
  // The commonest first, and then a blank line. Nothing if there are none.
  void write(std::ostream& out, const Run& run) const;

 private:
  static constexpr std::size_t kGamesNamed = 4;

  struct Group {
    std::int64_t count = 0;
    bool has_more_games = false;
    std::set<GameNumber> earliest;
  };

  std::map<std::pair<std::string, std::string>, Group> groups_;
};

}  // namespace arena
