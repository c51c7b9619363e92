// Options that the commands of every game share. What an option fills in must outlive the parse.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "referee/cli/action.h"

namespace cli {

// A time in the course's formats: 2s, 2.0s, 2000ms or 2000.0ms. Throws, naming `option`.
[[nodiscard]] std::chrono::nanoseconds parse_time_option(const std::string& option,
                                                         const std::string& text);

enum class Zero { Refused, Allowed };

// `time` comes with its default.
void add_time_option(CLI::App& command, const std::string& name, std::chrono::nanoseconds& time,
                     const std::string& help, Zero zero = Zero::Refused);

// --seed. Sets `seed` to a fresh one, which stays if the option is not given.
void add_seed_option(CLI::App& command, std::uint64_t& seed);
void add_confine_flag(CLI::App& command, bool& confine);
void add_json_flag(CLI::App& command, bool& json);

struct NamedPlayer {
  std::string name;
  std::string spec;
};

// The players as arguments, --players FILE and --name.
class Roster {
 public:
  void add_to(CLI::App& command);

  // The arguments and then the file's players, with unique names. Throws unless there are from
  // `fewest` to `most`.
  [[nodiscard]] std::vector<NamedPlayer> players(std::size_t fewest, std::size_t most) const;

 private:
  std::vector<std::string> specs_;
  std::vector<std::string> names_;
  std::string file_;
};

}  // namespace cli
