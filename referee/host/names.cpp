#include "referee/host/names.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <numeric>
#include <set>
#include <sstream>
#include <stdexcept>
#include <utility>

namespace host {
namespace {

constexpr int kMostFolders = 16;
constexpr std::size_t kLongestName = 60;

// The last `parts` parts of a path.
std::string path_end(const std::string& word, int parts) {
  std::size_t slash = word.size();
  while (parts-- > 0 && slash != std::string::npos && slash > 0) slash = word.rfind('/', slash - 1);
  return slash == std::string::npos || slash + 1 >= word.size() ? word : word.substr(slash + 1);
}

// A word such as "engine,weights=/home/ada/net". Only its absolute paths are cut: the rest may be
// values, as in "--time=1/2".
std::string options_end(const std::string& word, int parts) {
  std::string shorter;
  std::size_t start = 0;
  while (start < word.size()) {
    const std::size_t end = std::min(word.find_first_of(",=", start), word.size());
    const std::string piece = word.substr(start, end - start);
    shorter += (piece.starts_with('/') ? path_end(piece, parts) : piece) + word.substr(end, 1);
    start = end + 1;
  }
  return shorter;
}

// The player without its prefix, and with only `folders` folders of each path in it.
std::string shortened(std::string player, int folders) {
  const std::size_t colon = player.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789");
  if (colon != std::string::npos && player[colon] == ':') player.erase(0, colon + 1);
  if (std::error_code ignored; std::filesystem::is_regular_file(player, ignored)) {
    return path_end(std::filesystem::absolute(player).lexically_normal(), folders + 1);
  }
  std::istringstream words(player);
  std::string name;
  for (std::string word; words >> word;) {
    const bool has_options = word.find_first_of(",=") != std::string::npos;
    name += (name.empty() ? "" : " ") + (has_options ? options_end : path_end)(word, folders + 1);
  }
  return name.size() > kLongestName ? name.substr(0, kLongestName) + "..." : name;
}

// Each with as few folders as tell it from the other players.
std::vector<std::string> default_names(const std::vector<std::string>& players) {
  std::vector<std::string> best(players.size());
  std::vector<std::vector<std::size_t>> alike(1, std::vector<std::size_t>(players.size()));
  std::iota(alike[0].begin(), alike[0].end(), 0);
  for (int folders = 0; folders <= kMostFolders; ++folders) {
    for (const std::vector<std::size_t>& group : std::exchange(alike, {})) {
      std::map<std::string, std::vector<std::size_t>> by_name;
      for (const std::size_t i : group) by_name[shortened(players[i], folders)].push_back(i);
      for (auto& [name, members] : by_name) {
        if (folders == 0 || by_name.size() > 1) {
          for (const std::size_t i : members) best[i] = name;
        }
        if (members.size() > 1) alike.push_back(std::move(members));
      }
    }
  }
  return best;
}

}  // namespace

std::vector<std::string> unique_names(const std::vector<std::string>& players,
                                      std::vector<std::string> chosen) {
  chosen.resize(players.size());
  std::set<std::string> taken;
  for (const std::string& name : chosen) {
    if (!name.empty() && !taken.insert(name).second) {
      throw std::invalid_argument("two players are named " + name);
    }
  }
  const std::vector<std::string> defaults = default_names(players);
  for (std::size_t i = 0; i < players.size(); ++i) {
    if (!chosen[i].empty()) continue;
    const std::string& name = defaults[i];
    chosen[i] = name;
    for (int copy = 2; !taken.insert(chosen[i]).second; ++copy) {
      chosen[i] = name + "#" + std::to_string(copy);
    }
  }
  return chosen;
}

}  // namespace host
