// The players that a command is given.
#pragma once

#include <string>
#include <vector>

#include "referee/cli/action.h"

namespace cli {

struct NamedPlayer {
  std::string name;
  std::string spec;
};

// Names those that have no name. Throws if two have the same.
[[nodiscard]] std::vector<NamedPlayer> with_unique_names(std::vector<NamedPlayer> players);

// The players as arguments, --players FILE and --name.
class Roster {
 public:
  Roster() = default;
  explicit Roster(std::vector<std::string> specs) : specs_(std::move(specs)) {}

  void add_to(CLI::App& command);

  // The arguments and then the file's players, with unique names. Throws unless there are from
  // `fewest` to `most`.
  [[nodiscard]] std::vector<NamedPlayer> players(std::size_t fewest, std::size_t most) const;
  // The same, but one for which the user has chosen no name has none.
  [[nodiscard]] std::vector<NamedPlayer> as_given(std::size_t fewest, std::size_t most) const;

 private:
  std::vector<std::string> specs_;
  std::vector<std::string> names_;
  std::string file_;
};

}  // namespace cli
