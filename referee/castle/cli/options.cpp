#include "referee/castle/cli/options.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <functional>

#include "referee/host/names.h"
#include "replays/castle/castle_file.h"
#include "replays/castle/verdict_text.h"

namespace cli {
namespace {

// Positive whole numbers between `separator`s. None if the text is anything else.
std::vector<int> numbers_in(const std::string& text, char separator) {
  std::vector<int> numbers;
  for (const char* at = text.data();;) {
    const auto [end, error] =
        std::from_chars(at, text.data() + text.size(), numbers.emplace_back());
    if (error != std::errc() || numbers.back() < 1 || (*end != separator && *end != '\0'))
      return {};
    if (*end == '\0') return numbers;
    at = end + 1;
  }
}

castle::Size parse_size(const std::string& text) {
  const std::vector<int> sides = numbers_in(text, 'x');
  if (sides.size() == 3) return {sides[0], sides[1], sides[2]};
  throw CLI::ValidationError(
      "--size", base::excerpt(text) + " is not floors x width x depth, such as 2x10x15");
}

void parse_rooms(const std::string& text, castle::Blueprint& blueprint) {
  const std::vector<int> bounds = numbers_in(text, '-');
  if (bounds.empty() || bounds.size() > 2 || bounds.front() > bounds.back() ||
      bounds.back() > castle::kMaxRooms) {
    throw CLI::ValidationError(
        "--rooms", base::excerpt(text) + " is not a number or a range, such as 151-500, up to " +
                       std::to_string(castle::kMaxRooms));
  }
  blueprint.min_rooms = bounds.front();
  blueprint.max_rooms = bounds.back();
}

void add_share(CLI::App& command, const std::string& name, double& share, const std::string& help) {
  // CLI11 would count a flag that is bound to a number, and not read its value.
  command.add_flag(name, help)->each([&share](const std::string& text) {
    if (CLI::detail::lexical_cast(text, share) && share >= 0 && share <= 1) return;
    throw CLI::ValidationError(base::excerpt(text) + " is not a share from 0 to 1");
  });
}

std::vector<NamedPlayer> named(const std::vector<std::string>& specs,
                               const std::vector<std::string>& chosen) {
  std::vector<NamedPlayer> players;
  for (const std::string& name : host::unique_names(specs, chosen))
    players.push_back({name, specs[players.size()]});
  return players;
}

// For teams that would have one label, as old/play670 and new/play670 would. A name that the user
// chose stays.
std::pair<std::vector<NamedPlayer>, std::vector<NamedPlayer>> named_together(
    const std::vector<NamedPlayer>& players, const std::vector<std::string>& rivals) {
  std::vector<std::string> specs(players.size());
  std::transform(players.begin(), players.end(), specs.begin(), std::mem_fn(&NamedPlayer::spec));
  std::vector<std::string> chosen = host::unique_names(specs);
  for (std::size_t i = 0; i < players.size(); ++i) {
    chosen[i] = players[i].name == chosen[i] ? "" : players[i].name;
  }
  specs.insert(specs.end(), rivals.begin(), rivals.end());
  const std::vector<NamedPlayer> all = named(specs, chosen);
  const auto middle = all.begin() + std::ssize(players);
  return {{all.begin(), middle}, {middle, all.end()}};
}

}  // namespace

castle::GameOptions castle_game_options(const PlayerOptions& players, const castle::Rules& rules) {
  return {rules,          players.time_per_move, players.startup,
          players.margin, players.seed_players,  players.confine};
}

void CastleOptions::add_to(CLI::App& command) {
  players_.add_to(command, {"PLAY670_SEED", "More time for the first move", Zero::Allowed});
  command
      .add_option("--vs", rivals_,
                  "A player of a second team, to compare on the same castles; repeatable")
      ->type_name("PLAYER")
      ->allow_extra_args(false);
  command.add_option("--vs-name", rival_names_, "Names the next player of the second team")
      ->type_name("NAME")
      ->allow_extra_args(false);
  command.add_flag("--each", each_alone_, "Rank the players: each plays the same castles alone")
      ->excludes("--vs");
  add_own_to(command);
  CLI::Option* file =
      command.add_option("--castle", castle_file_, "Play the castle of this file or replay");
  for (const char* option : {"--size", "--rooms", "--look-alike", "--one-way", "--twisted"}) {
    file->type_name("FILE")->excludes(option);
  }
}

void CastleOptions::add_own_to(CLI::App& command) {
  command.add_option("--copies", copies_, "Seat each player so many times")
      ->check(CLI::Range(1, castle::kMaxPlayers).description(""))
      ->type_name("N");
  add_generator_options(command);
  command.add_flag("--strict", rules_.strict, "One inappropriate message ends a player's game");
  command.add_option("--max-rounds", rules_.max_rounds, "Default: 5000, and 50 for each room")
      ->check(CLI::Range(1, castle::kMostRounds).description(""))
      ->type_name("N");
}

void CastleOptions::add_generator_options(CLI::App& command) {
  const auto set_size = [this](const std::string& text) { blueprint_.size = parse_size(text); };
  const auto set_rooms = [this](const std::string& text) { parse_rooms(text, blueprint_); };
  CLI::Option* size =
      command.add_option_function<std::string>("--size", set_size, "Floors, width and depth");
  CLI::Option* rooms = command.add_option_function<std::string>("--rooms", set_rooms,
                                                                "How many rooms, such as 151-500");
  size->type_name("FxWxD");
  rooms->type_name("MIN[-MAX]")->excludes(size);
  add_share(command, "--look-alike{0.5}", blueprint_.look_alike, "This share of rooms look alike");
  add_share(command, "--one-way{0.3}", blueprint_.one_way, "This share of doors work one way");
  add_share(command, "--twisted{0.2}", blueprint_.twisted, "This share of rooms defy geometry");
}

castle::Team CastleOptions::copies_of(const std::vector<NamedPlayer>& players) const {
  castle::Team team;
  for (const NamedPlayer& player : players) {
    std::ranges::move(castle::copies_of({player.name, player.spec}, copies_),
                      std::back_inserter(team));
  }
  if (team.size() <= castle::kMaxPlayers) return team;
  throw std::invalid_argument("a team has at most 64 players, not " + std::to_string(team.size()));
}

castle::Settings CastleOptions::settings(bool teamless) const {
  castle::Settings settings{
      {}, blueprint_, std::nullopt, castle_game_options(players_, rules_), players_.seed};
  const std::vector<NamedPlayer> players = players_.roster.players(
      teamless ? 0 : 1, each_alone_ ? castle::kMostTeams : castle::kMaxPlayers);
  settings.each_alone = each_alone_;
  if (each_alone_) {
    for (const NamedPlayer& player : players) settings.teams.push_back(copies_of({player}));
  } else if (!players.empty()) {
    settings.teams.push_back(copies_of(players));
  }
  if (rival_names_.size() > rivals_.size()) {
    throw std::invalid_argument("there are more of --vs-name than of --vs");
  }
  if (!rivals_.empty()) settings.teams.push_back(copies_of(named(rivals_, rival_names_)));
  if (rival_names_.empty() && settings.teams.size() == 2 &&
      settings.teams[0] != settings.teams[1] &&
      team_label(settings.teams[0]) == team_label(settings.teams[1])) {
    const auto [first, second] = named_together(players, rivals_);
    settings.teams = {copies_of(first), copies_of(second)};
  }
  if (!castle_file_.empty())
    settings.castle = castle::read_castle_file(base::Document::read(castle_file_));
  return settings;
}

}  // namespace cli
