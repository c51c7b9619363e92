#include "referee/study/losses.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "referee/arena/table.h"

namespace study {
namespace {

constexpr std::size_t kRowsShown = 4;

}  // namespace

Losses::Losses(const Scope& scope) : measures_(scope.study.measures()) {
  std::erase_if(measures_, [&](const Measure* measure) {
    return measure->needs_analysis && scope.nodes == 0;
  });
  const auto find_losses = [this](const Choice& choice) -> Delivery {
    if (choice.cursor.is_given()) return {};
    std::vector<Loss> losses = choice.cursor.losses(choice.nodes);
    if (losses.empty()) return {};
    return [this, game = choice.game, losses = std::move(losses)] {
      for (const Loss& loss : losses) {
        const WalkedGame::Seat& seat = game->seat(loss.seat);
        if (seat.matters) accounts_[seat.player][loss.measure].add(loss);
      }
    };
  };
  walk(scope, find_losses, [this](const WalkedGame& game) {
    for (const WalkedGame::Seat& seat : game.seats) {
      if (!seat.matters) continue;
      for (const Measure* measure : measures_) {
        accounts_[seat.player][measure].games += !measure->needs_analysis || seat.nodes > 0 ? 1 : 0;
      }
    }
  });
  for (auto& [player, accounts] : accounts_) {
    for (auto& [measure, account] : accounts) {
      for (std::vector<Sum>& sums : account.sums) {
        std::stable_sort(sums.begin(), sums.end(),
                         [](const Sum& one, const Sum& other) { return one.cost > other.cost; });
      }
    }
  }
}

void Losses::Account::add(const Loss& loss) {
  cost += loss.cost;
  const std::array names{&loss.phase, &loss.piece, &loss.kind};
  for (std::size_t way = 0; way < kWays.size(); ++way) {
    if (names[way]->empty()) continue;
    auto sum = std::ranges::find(sums[way], *names[way], &Sum::name);
    if (sum == sums[way].end()) sum = sums[way].insert(sum, {*names[way]});
    ++sum->times;
    sum->cost += loss.cost;
  }
}

std::string Losses::title_of(const Player& player) const {
  const auto namesakes = std::ranges::count_if(
      accounts_, [&](const auto& other) { return other.first.name == player.name; });
  return namesakes > 1 ? player.name + " (" + player.spec + ")" : player.name;
}

void Losses::write_text(std::ostream& out) const {
  for (const auto& [player, accounts] : accounts_) {
    out << "\nWhere " << base::printable(title_of(player)) << " loses\n";
    for (const Measure* measure : measures_) {
      const Account& account = accounts.at(measure);
      const auto in_a_game = [&](double cost) {
        return fmt::format("{:.2f}", cost / account.games);
      };
      out << fmt::format("\n  {}: {} in {} game{}\n", measure->title,
                         account.cost > 0 ? in_a_game(account.cost) + " a game" : "none",
                         account.games, account.games == 1 ? "" : "s");
      arena::Table table{{"", "", "", "Times", "A game", "Share"}};
      for (std::size_t way = 0; way < kWays.size(); ++way) {
        const std::vector<Sum>& sums = account.sums[way];
        for (std::size_t i = 0; i < std::min(sums.size(), kRowsShown); ++i) {
          table.push_back({"  ", i == 0 ? fmt::format("By {}", kWays[way]) : "", sums[i].name,
                           std::to_string(sums[i].times), in_a_game(sums[i].cost),
                           fmt::format("{:.0f}%", 100 * sums[i].cost / account.cost)});
        }
      }
      if (table.size() > 1) arena::write_aligned(out, table, "lllr");
    }
  }
}

void Losses::write_csv(std::ostream& out) const {
  arena::Table table{{"player", "measure", "games", "by", "name", "times", "cost"}};
  for (const auto& [player, accounts] : accounts_) {
    for (const Measure* measure : measures_) {
      const Account& account = accounts.at(measure);
      for (std::size_t way = 0; way < kWays.size(); ++way) {
        for (const Sum& sum : account.sums[way]) {
          table.push_back({title_of(player), std::string(measure->key),
                           std::to_string(account.games), std::string(kWays[way]), sum.name,
                           std::to_string(sum.times), fmt::format("{:.2f}", sum.cost)});
        }
      }
    }
  }
  arena::write_csv(out, table);
}

base::Json Losses::json() const {
  base::Json players = base::Json::array();
  for (const auto& [player, accounts] : accounts_) {
    base::Json& own =
        players.emplace_back(base::Json{{"name", player.name}, {"spec", player.spec}});
    for (const auto& [measure, account] : accounts) {
      base::Json& tables = own[std::string(measure->key)];
      tables = {{"games", account.games}, {"cost", account.cost}};
      for (std::size_t way = 0; way < kWays.size(); ++way) {
        base::Json& table = tables[fmt::format("by_{}", kWays[way])] = base::Json::array();
        for (const Sum& sum : account.sums[way]) {
          table.push_back({{"name", sum.name}, {"times", sum.times}, {"cost", sum.cost}});
        }
      }
    }
  }
  return players;
}

}  // namespace study
