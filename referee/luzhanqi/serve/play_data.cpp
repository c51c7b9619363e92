#include "referee/luzhanqi/serve/play_data.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "referee/luzhanqi/view/view.h"
#include "sim/luzhanqi/rules_text.h"

namespace luzhanqi {
namespace {

using Phase = LiveGame::Phase;

base::Json opponent_data(const Entrant& opponent) {
  const auto level = std::ranges::find(kLevels, opponent.spec);
  if (level == kLevels.end()) return {{"name", opponent.name}};
  return {{"name", opponent.name}, {"level", level - kLevels.begin() + 1}};
}

base::Json rules_data(const Rules& rules) {
  base::Json data{{"name", to_string(rules)},
                  {"counts", kArmyCounts},
                  {"repetitions", rules.repetitions},
                  {"max_quiet", rules.max_quiet},
                  {"quiet_limit_loses", rules.quiet_limit_loses},
                  {"deadlock_draws", rules.deadlock_draws}};
  for (const Rank attacker : kRanks) {
    base::Json& row = data["fights"].emplace_back(base::Json::array());
    if (!is_mobile(attacker)) continue;
    for (const Rank defender : kRanks) row.push_back(name_of(rules.fights(attacker, defender)));
  }
  return data;
}

// `only_seat` is as in a view::Request.
std::string game_text(const Replay& replay, int only_seat) {
  view::Request request;
  request.only_seat = only_seat;
  return page_data(replay, request).text();
}

std::string text_of(const std::exception_ptr& error) {
  try {
    std::rethrow_exception(error);
  } catch (const std::exception& cause) {
    return base::printable_lines(cause.what());
  }
}

}  // namespace

base::Json army_data(const Setup& army) {
  base::Json ranks;
  for (const Rank rank : army) ranks.push_back(index_of(rank));
  return ranks;
}

base::Json opponents_data(const Offer& offer) {
  base::Json data;
  for (const Entrant& opponent : offer.opponents) data.push_back(opponent_data(opponent));
  return data;
}

viewer::PageData lobby_data(const Offer& offer, const Tables& tables, const Setup& army,
                            bool is_gone) {
  base::Json data{{"opponents", opponents_data(offer)},
                  {"army", army_data(army)},
                  {"tables", base::Json::array()},
                  {"gone", is_gone}};
  for (const Rules& rules : offer.rule_sets) data["rules"].push_back(rules_data(rules));
  for (const Square square : kHomeSquares) {
    base::Json& allowed = data["allowed"].emplace_back();
    for (const Rank rank : kRanks) allowed.push_back(contains(ranks_allowed_on(square), rank));
  }
  Replay unplayed;
  for (SeatRecord& seat : unplayed.seats) seat.setup = army;
  for (const Seat seat : kSeats) {
    data["games"].push_back(base::Json::parse(game_text(unplayed, number_of(seat))));
  }
  for (const auto& table : tables.all()) {
    const std::shared_ptr<LiveGame> game = table->game();
    const LiveGame::State state = game->state();
    if (state.has_ended()) continue;
    data["tables"].push_back({{"id", table->id()},
                              {"opponent", opponent_data(game->terms().opponent)},
                              {"plies", state.replay.plies()}});
  }
  return viewer::PageData(data);
}

viewer::PageData table_data(const Table& table, const LiveGame::State& state,
                            const std::string& replay) {
  constexpr std::array kPhases{"starting", "yours", "theirs", "over", "failed"};
  const std::shared_ptr<LiveGame> game = table.game();
  const int seat = number_of(game->terms().seat);
  base::Json data{{"phase", kPhases.at(static_cast<int>(state.phase))},
                  {"seat", seat},
                  {"opponent", opponent_data(game->terms().opponent)},
                  {"rules", rules_data(state.replay.options.rules)},
                  {"given", state.replay.given_plies},
                  {"can_take_back", can_take_back(state)},
                  {"moves", base::Json::array()},
                  {"guesses", base::Json::array()}};
  if (state.phase == Phase::PersonsTurn) {
    for (const Move move : state.game().position().legal_moves()) {
      data["moves"].push_back({move.from.index(), move.to.index()});
    }
  }
  for (const auto& [piece, rank] : table.guesses()) {
    data["guesses"].push_back({piece, index_of(rank)});
  }
  if (!replay.empty()) data["replay"] = replay;
  if (state.error) data["trouble"] = text_of(state.error);
  viewer::PageData page(data);
  page.add_text("game", game_text(state.replay, state.phase == Phase::Over ? 0 : seat));
  return page;
}

}  // namespace luzhanqi
