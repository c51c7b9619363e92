// Options that the commands of every game share. What an option fills in must outlive the parse.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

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
void add_json_flag(CLI::App& command, bool& json);

}  // namespace cli
