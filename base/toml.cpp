#include "base/toml.h"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "base/files.h"
#include "base/text.h"
#include "base/toml_table.h"

namespace base {
namespace {

constexpr std::size_t kMostSettingsKib = 16;
// The library limits the nesting of values, but not that of dotted keys, and it recurses for each.
constexpr int kMostDotsInLine = 1000;

using Settings = std::vector<std::pair<std::string, std::string>>;

void add_settings(const toml::table& table, const std::string& prefix, Settings& settings) {
  for (const auto& [key, value] : table) {
    const std::string name = prefix + printable(key.str());
    if (value.is_table()) {
      add_settings(*value.as_table(), name + '.', settings);
    } else if (const auto text = value.value_exact<std::string>()) {
      settings.emplace_back(name, printable(*text));
    } else if (const auto number = value.value_exact<std::int64_t>()) {
      settings.emplace_back(name, std::to_string(*number));
    } else if (const auto is_on = value.value_exact<bool>()) {
      settings.emplace_back(name, *is_on ? "true" : "false");
    } else {
      refuse_toml(key.source(), name + " takes a word in quotes, a whole number, true or false");
    }
  }
}

}  // namespace

toml::table read_toml(const std::filesystem::path& path, std::size_t most_kib) {
  const std::string name = printable(path.filename().string());
  if (is_regular_file(path) && file_size(path) > most_kib << 10) {
    throw std::invalid_argument(fmt::format("{} is larger than {} KiB", name, most_kib));
  }
  const std::string text = read_file(path, most_kib << 10);
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    if (std::ranges::count(line, '.') <= kMostDotsInLine) continue;
    throw std::invalid_argument(
        fmt::format("{} has over {} dots in a line", name, kMostDotsInLine));
  }
  try {
    return toml::parse(text, name);
  } catch (const toml::parse_error& error) {
    refuse_toml(error.source(), fmt::format(R"({}. A setting is like key = "text" or key = 3)",
                                            error.description()));
  }
}

void refuse_toml(const toml::source_region& place, std::string_view problem) {
  throw std::invalid_argument(
      fmt::format("{}, line {}: {}", *place.path, place.begin.line, printable(problem)));
}

Settings read_toml_settings(const std::filesystem::path& path) {
  Settings settings;
  add_settings(read_toml(path, kMostSettingsKib), "", settings);
  return settings;
}

}  // namespace base
