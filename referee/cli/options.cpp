#include "referee/cli/options.h"

#include <CLI/CLI.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <charconv>
#include <sstream>

#include "referee/host/names.h"
#include "referee/host/seeds.h"
#include "replays/files.h"
#include "replays/text.h"
#include "sim/luzhanqi/tokens.h"

namespace cli {
namespace {

// A player a line, as PLAYER or NAME = PLAYER. Blank lines and # comments are skipped.
std::vector<NamedPlayer> read_players_file(const std::string& path) {
  std::vector<NamedPlayer> players;
  std::istringstream lines(replays::read_file(path));
  for (std::string line; std::getline(lines, line);) {
    if (line.find('\0') != std::string::npos) {
      throw std::invalid_argument(path + " is not UTF-8 text, as a list of players must be");
    }
    boost::trim(line);
    if (line.empty() || line.front() == '#') continue;
    // A shell command may hold a = too, but not with white space after it.
    const std::size_t equals = line.find('=');
    if (equals != std::string::npos && luzhanqi::is_space(line[equals + 1])) {
      players.push_back(
          {boost::trim_copy(line.substr(0, equals)), boost::trim_copy(line.substr(equals + 1))});
    } else {
      players.push_back({{}, line});
    }
  }
  return players;
}

void require_player_count(std::size_t count, std::size_t fewest, std::size_t most) {
  if (count >= fewest && count <= most) return;
  const std::string bound = fewest == most ? "" : count < fewest ? "at least " : "at most ";
  const std::size_t wanted = count < fewest ? fewest : most;
  throw std::invalid_argument("this command takes " + bound + std::to_string(wanted) +
                              (wanted == 1 ? " player, not " : " players, not ") +
                              std::to_string(count) +
                              (count > most ? "; put a command with spaces in quotes" : ""));
}

}  // namespace

std::chrono::nanoseconds parse_time_option(const std::string& option, const std::string& text) {
  if (const auto time = luzhanqi::parse_time(text)) return *time;
  throw CLI::ValidationError(
      option, replays::excerpt(text) + " is not a time above zero, such as 2s, 0.5s or 100ms");
}

void add_time_option(CLI::App& command, const std::string& name, std::chrono::nanoseconds& time,
                     const std::string& help, Zero zero) {
  const auto set = [&time, name, zero](const std::string& text) {
    const bool is_zero = text.starts_with('0') && text.find_first_not_of("0.ms") == text.npos;
    time = zero == Zero::Allowed && is_zero ? time.zero() : parse_time_option(name, text);
  };
  command.add_option_function<std::string>(name, set, help)
      ->type_name("TIME")
      ->default_str(luzhanqi::to_decimal(time, std::chrono::milliseconds(1)) + "ms");
}

void add_seed_option(CLI::App& command, std::uint64_t& seed) {
  seed = host::fresh_seed();
  // CLI11 would take -1, and read 010 as 8.
  const auto set = [&seed](const std::string& text) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (error == std::errc() && *end == '\0') return;
    throw CLI::ValidationError(
        "--seed", replays::excerpt(text) + " is not a whole number from 0 to 2^64 - 1");
  };
  command.add_option_function<std::string>("--seed", set, "Fixes the randomness (default: fresh)")
      ->type_name("N");
}

void add_confine_flag(CLI::App& command, bool& confine) {
  command.add_flag("--confine", confine, "Forbid players to create, change or remove files");
}

void add_json_flag(CLI::App& command, bool& json) {
  command.add_flag("--json", json, "Print the result as one JSON object");
}

void Roster::add_to(CLI::App& command) {
  command.add_option("player", specs_, "builtin:NAME, a program's path, or a shell command")
      ->type_name("");
  command.add_option("--players", file_, "More players, one a line: PLAYER or NAME = PLAYER")
      ->type_name("FILE");
  command.add_option("--name", names_, "Names the next player; repeat it for each")
      ->type_name("NAME")
      ->allow_extra_args(false);
}

std::vector<NamedPlayer> Roster::players(std::size_t fewest, std::size_t most) const {
  std::vector<std::string> specs = specs_;
  std::vector<std::string> names(specs.size());
  if (!file_.empty()) {
    for (const NamedPlayer& listed : read_players_file(file_)) {
      specs.push_back(listed.spec);
      names.push_back(listed.name);
    }
  }
  require_player_count(specs.size(), fewest, most);
  if (names_.size() > specs.size())
    throw std::invalid_argument("there are more names than players");
  std::copy(names_.begin(), names_.end(), names.begin());
  names = host::unique_names(specs, names);

  std::vector<NamedPlayer> players(specs.size());
  for (std::size_t i = 0; i < specs.size(); ++i) players[i] = {names[i], specs[i]};
  return players;
}

}  // namespace cli
