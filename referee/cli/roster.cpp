#include "referee/cli/roster.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <locale>
#include <sstream>

#include "base/files.h"
#include "referee/host/names.h"

namespace cli {
namespace {

constexpr std::size_t kLargestPlayersFile = std::size_t{1} << 20;

// A player a line, as PLAYER or NAME = PLAYER. Blank lines and # comments are skipped.
std::vector<NamedPlayer> read_players_file(const std::string& path) {
  std::vector<NamedPlayer> players;
  std::string text = base::read_file(path, kLargestPlayersFile);
  std::replace(text.begin(), text.end(), '\r', '\n');
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    if (line.find('\0') != std::string::npos) {
      throw std::invalid_argument(path + " is not UTF-8 text, as a list of players must be");
    }
    boost::trim(line);
    if (line.empty() || line.front() == '#') continue;
    // A shell command may hold a = too, but not with white space after it.
    const std::size_t equals = line.find('=');
    if (equals != std::string::npos && std::isspace(line[equals + 1], std::locale::classic())) {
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

void Roster::add_to(CLI::App& command) {
  command.add_option("player", specs_, "builtin:NAME, a program's path, or a shell command")
      ->type_name("");
  command.add_option("--players", file_, "More players, one a line: PLAYER or NAME = PLAYER")
      ->type_name("FILE");
  command.add_option("--name", names_, "Names the next player; repeat it for each")
      ->type_name("NAME")
      ->allow_extra_args(false);
}

std::vector<NamedPlayer> Roster::as_given(std::size_t fewest, std::size_t most) const {
  std::vector<NamedPlayer> players(specs_.size());
  for (std::size_t i = 0; i < specs_.size(); ++i) players[i].spec = specs_[i];
  if (!file_.empty()) std::ranges::move(read_players_file(file_), std::back_inserter(players));
  require_player_count(players.size(), fewest, most);
  if (names_.size() > players.size())
    throw std::invalid_argument("there are more names than players");
  for (std::size_t i = 0; i < names_.size(); ++i) players[i].name = names_[i];
  return players;
}

std::vector<NamedPlayer> Roster::players(std::size_t fewest, std::size_t most) const {
  return with_unique_names(as_given(fewest, most));
}

std::vector<NamedPlayer> with_unique_names(std::vector<NamedPlayer> players) {
  std::vector<std::string> specs;
  std::vector<std::string> names;
  for (const NamedPlayer& player : players) {
    specs.push_back(player.spec);
    names.push_back(player.name);
  }
  names = host::unique_names(specs, names);
  for (std::size_t i = 0; i < players.size(); ++i) players[i].name = names[i];
  return players;
}

}  // namespace cli
