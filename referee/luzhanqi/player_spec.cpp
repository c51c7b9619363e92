#include "referee/luzhanqi/player_spec.h"

#include "player/cores.h"
#include "player/luzhanqi/options.h"

namespace luzhanqi {

PlayerSpec parse_spec(std::string_view argument) {
  using Kind = PlayerSpec::Kind;
  if (is_human(argument)) return {Kind::Human, {}, &cs4500()};
  const std::size_t colon = argument.find(':');
  const std::string_view prefix = colon == std::string_view::npos ? "" : argument.substr(0, colon);
  const std::string rest(argument.substr(colon + 1));
  if (prefix == "builtin") return {Kind::Builtin, rest, &cs4500()};
  const Dialect* dialect = find_dialect(prefix);
  if (dialect == nullptr) return {Kind::Program, std::string(argument), &cs4500()};
  if (is_human(rest) || rest.starts_with("builtin:")) {
    throw std::invalid_argument(std::string(argument) + ": only a program speaks a dialect");
  }
  return {Kind::Program, rest, dialect};
}

int threads_for_each_player(int games_at_once) {
  return chosen_threads().value_or(std::max(player::usable_cores() / games_at_once, 1));
}

host::Command command_for(const PlayerSpec& program, const Start& start, const GameOptions& options,
                          const PlayerContext& context) {
  // An inherited seed is removed: it would be both players', and tell each the other's set-up.
  const std::string seed = options.seed_players ? "=" + std::to_string(context.seed) : "";
  return {program.text,
          program.dialect->options(start),
          {"PLAY4500_WAIT=forever", "PLAY4500_THREADS=" + std::to_string(context.threads),
           "PLAY4500_SEED" + seed},
          options.confine};
}

}  // namespace luzhanqi
