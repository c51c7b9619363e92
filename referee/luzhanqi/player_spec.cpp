#include "referee/luzhanqi/player_spec.h"

#include "base/text.h"
#include "player/cores.h"
#include "player/luzhanqi/options.h"
#include "player/luzhanqi/start_variables.h"

namespace luzhanqi {

PlayerSpec parse_spec(std::string_view argument) {
  using Kind = PlayerSpec::Kind;
  if (is_human(argument)) return {Kind::Human, {}, &default_dialect()};
  const std::size_t colon = argument.find(':');
  const std::string_view prefix = colon == std::string_view::npos ? "" : argument.substr(0, colon);
  const std::string rest(argument.substr(colon + 1));
  if (prefix == "builtin") return {Kind::Builtin, rest, &default_dialect()};
  const Dialect* dialect = find_dialect(prefix);
  if (dialect == nullptr) return {Kind::Program, std::string(argument), &default_dialect()};
  if (is_human(rest) || rest.starts_with("builtin:")) {
    throw std::invalid_argument(std::string(argument) + ": only a program speaks a dialect");
  }
  return {Kind::Program, rest, dialect};
}

Rules rules_implied_by(std::span<const Entrant> entrants) {
  for (const Entrant& entrant : entrants) {
    const Rules& rules = parse_spec(entrant.spec).dialect->rules();
    if (rules != default_dialect().rules()) return rules;
  }
  return default_dialect().rules();
}

void require_expressible(const Entrant& entrant, const GameOptions& options) {
  const Dialect& dialect = *parse_spec(entrant.spec).dialect;
  const std::string obstacle = dialect.cannot_express(start_of(Seat::First, entrant, options));
  if (obstacle.empty()) return;
  throw std::invalid_argument(base::printable(entrant.name) + " cannot play this game in the " +
                              std::string(dialect.title()) + " dialect: " + obstacle);
}

std::chrono::nanoseconds move_time_within(std::chrono::nanoseconds time_per_game,
                                          const std::string& player) {
  constexpr int kMovesOfLongGame = 200;
  const PlayerSpec spec = parse_spec(player);
  if (spec.kind != PlayerSpec::Kind::Program || !spec.dialect->tells_move_time())
    return time_per_game;
  return std::chrono::ceil<std::chrono::milliseconds>(time_per_game / kMovesOfLongGame);
}

int threads_for_each_player(int games_at_once) {
  return chosen_threads().value_or(std::max(player::usable_cores() / games_at_once, 1));
}

host::Command command_for(const PlayerSpec& program, const Start& start, const GameOptions& options,
                          const PlayerContext& context, const SeatOpening& opening) {
  const Start whole{start.seat, start.time_per_move, options.rules, options.time_per_game};
  // An inherited seed is removed: it would be both players', and tell each the other's set-up.
  const std::string seed = options.seed_players ? "=" + std::to_string(context.seed) : "";
  std::vector<std::string> environment = start_variables(whole, *program.dialect);
  for (std::string& variable : opening_variables(opening, *program.dialect)) {
    environment.push_back(std::move(variable));
  }
  environment.insert(environment.end(), {"PLAY4500_WAIT=forever",
                                         "PLAY4500_THREADS=" + std::to_string(context.threads),
                                         "PLAY4500_SEED" + seed});
  return {program.text, program.dialect->options(whole), environment, options.confine};
}

}  // namespace luzhanqi
