#include "base/toml.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "base/files.h"
#include "base/text.h"

namespace base {
namespace {

constexpr std::size_t kLargestSettingsFile = std::size_t{1} << 20;
// CLI11's memory grows with the square of a table's depth.
constexpr std::size_t kMostSettingsBytes = 16384;
constexpr std::size_t kLongestSetting = 200;

// CLI11 does not know a table's heading if a comment follows it.
std::string without_comments(std::string text) {
  std::ranges::replace(text, '\r', '\n');
  std::istringstream lines(text);
  std::string kept;
  for (std::string line; std::getline(lines, line);) {
    line = CLI::detail::trim_copy(line.substr(0, line.find('#')));
    if (line.empty()) continue;
    if (line.size() > kLongestSetting)
      throw std::invalid_argument("a line is longer than 200 bytes");
    if (!(line.starts_with('[') ? line.ends_with(']') : line.find('=') != std::string::npos)) {
      throw std::invalid_argument(excerpt(line) + " is neither KEY = VALUE nor [TABLE], in UTF-8");
    }
    kept += line + '\n';
  }
  if (kept.size() > kMostSettingsBytes) throw std::invalid_argument("the settings pass 16 KiB");
  return kept;
}

}  // namespace

std::vector<std::pair<std::string, std::string>> read_toml_settings(
    const std::filesystem::path& path) {
  std::istringstream text(without_comments(read_file(path, kLargestSettingsFile)));
  std::vector<std::pair<std::string, std::string>> settings;
  for (const CLI::ConfigItem& item : CLI::ConfigTOML().from_config(text)) {
    // These mark where a table opens and closes.
    if (item.name == "++" || item.name == "--") continue;
    std::string key = printable(item.fullname());
    std::erase(key, ' ');
    if (item.inputs.size() != 1) throw std::invalid_argument(key + " takes one value, once");
    settings.emplace_back(key, printable(item.inputs.front()));
  }
  return settings;
}

}  // namespace base
