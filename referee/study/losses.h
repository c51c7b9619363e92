// Where each player of many games loses most: by phase, by piece and by kind.
#pragma once

#include <array>
#include <map>
#include <ostream>

#include "referee/study/walk.h"

namespace study {

class Losses {
 public:
  explicit Losses(const Scope& scope);

  // Only the worst few rows of each table.
  void write_text(std::ostream& out) const;
  void write_csv(std::ostream& out) const;
  [[nodiscard]] base::Json json() const;

 private:
  static constexpr std::array<std::string_view, 3> kWays{"phase", "piece", "kind"};

  struct Sum {
    std::string name;
    std::int64_t times = 0;
    double cost = 0;
  };

  // Of one player, in one measure.
  struct Account {
    std::int64_t games = 0;
    double cost = 0;
    std::array<std::vector<Sum>, kWays.size()> sums;  // The worst first, once all are in.

    void add(const Loss& loss);
  };

  // Its name, with its argument if another has the same name.
  [[nodiscard]] std::string title_of(const Player& player) const;

  std::vector<const Measure*> measures_;
  std::map<Player, std::map<const Measure*, Account>> accounts_;
};

}  // namespace study
