#include "referee/cli/options.h"

#include <CLI/CLI.hpp>
#include <charconv>

#include "base/text.h"
#include "referee/host/seeds.h"
#include "sim/time_text.h"

namespace cli {

std::chrono::nanoseconds parse_time_option(const std::string& option, const std::string& text) {
  if (const auto time = sim::parse_time(text)) return *time;
  throw CLI::ValidationError(
      option, base::excerpt(text) + " is not a time above zero, such as 2s, 0.5s or 100ms");
}

void add_time_option(CLI::App& command, const std::string& name, std::chrono::nanoseconds& time,
                     const std::string& help, Zero zero) {
  const auto set = [&time, name, zero](const std::string& text) {
    const bool is_zero = text.starts_with('0') && text.find_first_not_of("0.ms") == text.npos;
    time = zero == Zero::Allowed && is_zero ? time.zero() : parse_time_option(name, text);
  };
  command.add_option_function<std::string>(name, set, help)
      ->type_name("TIME")
      ->default_str(sim::to_decimal(time, std::chrono::milliseconds(1)) + "ms");
}

void add_seed_option(CLI::App& command, std::uint64_t& seed) {
  seed = host::fresh_seed();
  // CLI11 would take -1, and read 010 as 8.
  const auto set = [&seed](const std::string& text) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), seed);
    if (error == std::errc() && *end == '\0') return;
    throw CLI::ValidationError("--seed",
                               base::excerpt(text) + " is not a whole number from 0 to 2^64 - 1");
  };
  command.add_option_function<std::string>("--seed", set, "Fixes the randomness (default: fresh)")
      ->type_name("N");
}

void add_json_flag(CLI::App& command, bool& json) {
  command.add_flag("--json", json, "Print the result as one JSON object");
}

}  // namespace cli
