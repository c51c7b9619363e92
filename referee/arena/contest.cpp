#include "referee/arena/contest.h"

#include <fmt/core.h>
#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "referee/arena/course_report.h"
#include "referee/host/seeds.h"

namespace arena {
namespace {

std::vector<std::string> texts_in(const base::Field& list) {
  std::vector<std::string> texts;
  for (const base::Field& item : list.items()) texts.push_back(item.text());
  return texts;
}

int pairings_among(int players, bool gauntlet) {
  return gauntlet ? players - 1 : players * (players - 1) / 2;
}

// Those of each addition come after all that were there before it.
std::vector<Pairing> pairings_of(const Contest& contest) {
  const int players = static_cast<int>(contest.names.size());
  std::vector<Pairing> pairings;
  for (int known = 0, size = 1; size <= players; ++size) {
    const int lineups = pairings_among(size, contest.gauntlet);
    const auto ended_here = [&](const Extent& extent) { return extent.lineups == lineups; };
    if (size < players && std::ranges::none_of(contest.earlier, ended_here)) continue;
    for (int first = 0; first < (contest.gauntlet ? 1 : size); ++first) {
      for (int second = std::max(first + 1, known); second < size; ++second) {
        pairings.push_back({first, second});
      }
    }
    known = size;
  }
  return pairings;
}

}  // namespace

Extent Contest::extent() const {
  return {pairings_among(static_cast<int>(names.size()), gauntlet), games_each / 2};
}

void Contest::validate() const {
  if (names.size() < 2 || names.size() > kMostEntrants) {
    throw std::invalid_argument(
        fmt::format("a contest needs from 2 to {} players, not {}", kMostEntrants, names.size()));
  }
  if (games_each < 2 || games_each % 2 != 0) {
    throw std::invalid_argument(fmt::format(
        "games are played in pairs with the seats swapped, so --games must be even and at least 2, "
        "not {}",
        games_each));
  }
  if (games_each > kMostGames / extent().lineups) {
    throw std::invalid_argument(fmt::format("a run holds at most {} games", kMostGames));
  }
  if (sprt) sprt->validate();
}

Plan Contest::plan(std::string kind, const nlohmann::json& game_settings) const {
  validate();
  nlohmann::json settings = game_settings;
  settings.update(
      {{"names", names}, {"games_each", games_each}, {"gauntlet", gauntlet}, {"skipped", skipped}});
  store_sprt(settings, sprt);
  if (paired) settings["paired"] = true;
  return {.kind = std::move(kind),
          .settings = base::to_line(settings),
          .games = games_each * extent().lineups,
          .group = 2};
}

Contest Contest::of(const Plan& plan) {
  const base::Document document = plan.read_settings();
  const base::Field settings = document.root();
  Contest contest{.names = texts_in(settings["names"]),
                  .games_each = settings["games_each"].integer(0, kMostGames),
                  .gauntlet = settings["gauntlet"].boolean(),
                  .skipped = texts_in(settings["skipped"])};
  contest.sprt = stored_sprt(settings);
  contest.earlier = earlier_extents(settings);
  if (const auto paired = settings.find("paired")) contest.paired = paired->boolean();
  contest.validate();
  return contest;
}

Schedule::Schedule(const Contest& contest)
    : pairings_(pairings_of(contest)),
      rota_(contest.earlier, contest.extent()),
      paired_(contest.paired) {}

Seating Schedule::seating(GameNumber game) const {
  const auto [pairing, pair] = rota_.turn((game - 1) / 2);
  const bool swapped = game % 2 == 0;
  const auto [first, second] = pairings_[pairing];
  return {pairing, swapped, swapped ? Pairing{second, first} : Pairing{first, second}, pair};
}

std::uint64_t Schedule::seed_of(GameNumber game, std::uint64_t run_seed) const {
  return host::derive_seed(run_seed, paired_ && game % 2 == 0 ? game - 1 : game);
}

}  // namespace arena
