#include "player/luzhanqi/options.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <fstream>
#include <random>
#include <stdexcept>
#include <string>

#include "player/cores.h"
#include "sim/luzhanqi/tokens.h"

namespace luzhanqi {
namespace {

std::invalid_argument bad_value(std::string_view name, const std::string& rule,
                                std::string_view value) {
  return std::invalid_argument(std::string(name) + " must be " + rule + ", not \"" +
                               std::string(value) + '"');
}

std::optional<std::uint64_t> environment_count(const char* name, std::uint64_t least,
                                               std::uint64_t most) {
  const char* text = std::getenv(name);
  if (text == nullptr || *text == '\0') return std::nullopt;
  return parse_count(name, text, least, most);
}

// At most eight, to be a fair guest on a shared machine.
int idle_cores() {
  double load = 0;
  std::ifstream("/proc/loadavg") >> load;
  return std::clamp(player::usable_cores() - static_cast<int>(load), 1, 8);
}

}  // namespace

Start parse_course_options(std::span<const std::string_view> arguments) {
  std::optional<Seat> seat;
  std::optional<std::chrono::nanoseconds> time;
  for (std::size_t i = 0; i < arguments.size(); i += 2) {
    const std::string option(arguments[i]);
    const bool is_go = option == "--go";
    if (!is_go && option != "--time/move") {
      throw std::invalid_argument("unknown argument \"" + option + '"');
    }
    if (is_go ? seat.has_value() : time.has_value()) {
      throw std::invalid_argument(option + " is given twice");
    }
    if (i + 1 == arguments.size()) throw std::invalid_argument(option + " needs a value");
    const std::string_view value = arguments[i + 1];
    if (is_go) {
      seat = parse_seat(value);
      if (!seat) throw bad_value(option, "1 or 2", value);
    } else {
      time = parse_time(value);
      if (!time)
        throw bad_value(option, "a positive time like 2s, 2.0s, 2000ms or 2000.0ms", value);
    }
  }
  if (!seat) throw std::invalid_argument("--go is missing");
  if (!time) throw std::invalid_argument("--time/move is missing");
  return {*seat, *time};
}

std::optional<int> chosen_threads() {
  return environment_count("PLAY4500_THREADS", 1, kMostThreads);
}

PlayerContext context_from_environment() {
  const auto seed = environment_count("PLAY4500_SEED", 0, UINT64_MAX);
  const auto threads = chosen_threads();
  const auto fresh_seed = [] {
    std::random_device device("/dev/urandom");
    return std::uint64_t{device()} << 32 | device();
  };
  return {seed ? *seed : fresh_seed(), threads ? *threads : idle_cores()};
}

std::uint64_t parse_count(std::string_view name, std::string_view text, std::uint64_t least,
                          std::uint64_t most) {
  std::uint64_t count = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), count);
  if (error == std::errc() && end == text.end() && count >= least && count <= most) return count;
  throw bad_value(
      name, "a whole number from " + std::to_string(least) + " to " + std::to_string(most), text);
}

}  // namespace luzhanqi
