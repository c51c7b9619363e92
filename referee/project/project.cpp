#include "referee/project/project.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <sstream>
#include <stdexcept>

#include "base/files.h"
#include "base/text.h"
#include "referee/host/command.h"

namespace project {
namespace {

constexpr std::uintmax_t kLargestSettings = 16384;

std::optional<std::string>* setting_named(Settings& settings, std::string_view key) {
  if (key == "game") return &settings.game;
  if (key == "build") return &settings.build;
  return key == "run" ? &settings.run : nullptr;
}

[[noreturn]] void refuse_settings(const toml::source_region& place, std::string_view problem) {
  throw std::invalid_argument(
      fmt::format("{}, line {}: {}", kSettingsFile, place.begin.line, base::printable(problem)));
}

// CLI11's reader will not do: it cuts a shell command at a # or a comma.
toml::table parse_settings(const std::filesystem::path& file) {
  if (!is_regular_file(file) || file_size(file) > kLargestSettings) {
    throw std::invalid_argument(fmt::format("{} is not a file of up to 16 KiB", kSettingsFile));
  }
  try {
    return toml::parse(base::read_file(file));
  } catch (const toml::parse_error& error) {
    refuse_settings(error.source(),
                    fmt::format(R"({}. A setting is like build = "make")", error.description()));
  }
}

}  // namespace

Settings Settings::over(const Settings& others) const {
  return {game ? game : others.game, build ? build : others.build, run ? run : others.run};
}

Settings read_settings(const std::filesystem::path& folder) {
  Settings settings;
  if (!exists(folder / kSettingsFile)) return settings;
  for (const auto& [key, value] : parse_settings(folder / kSettingsFile)) {
    std::optional<std::string>* setting = setting_named(settings, key.str());
    if (setting == nullptr) {
      refuse_settings(key.source(), "there is no setting " + base::excerpt(key.str()) +
                                        "; there are game, build and run");
    }
    *setting = value.value_exact<std::string>();
    if (!*setting) refuse_settings(key.source(), fmt::format("{} takes text in quotes", key.str()));
  }
  return settings;
}

std::string settings_text(const Settings& settings, std::string_view program) {
  std::ostringstream text;
  const auto add = [&](const char* key, const std::optional<std::string>& value,
                       const std::string& example) {
    text << (value ? "" : "# ") << key << " = "
         << toml::toml_formatter(toml::value(value.value_or(example)),
                                 toml::format_flags::allow_unicode_strings)
         << '\n';
  };
  text << "# How the referee builds and runs this player.\n";
  if (settings.game) add("game", settings.game, "");
  text << "\n# A shell command. By default it is make, or nothing if there is no Makefile.\n";
  add("build", settings.build, "make");
  text << "\n# The path or the command that starts the player, from this folder.\n";
  add("run", settings.run, fmt::format("./{}", program));
  return text.str();
}

std::filesystem::path makefile_in(const std::filesystem::path& folder) {
  for (const char* name : {"GNUmakefile", "makefile", "Makefile"}) {
    if (is_regular_file(folder / name)) return folder / name;
  }
  return {};
}

Recipe recipe_for(const std::filesystem::path& folder, std::string_view program,
                  const Settings& chosen) {
  return {chosen.build.value_or(makefile_in(folder).empty() ? "" : "make"),
          chosen.run.value_or("./" + std::string(program))};
}

std::string player_in(const std::filesystem::path& folder, const std::string& run) {
  const std::string prefix(dialect_prefix(run));
  const std::string command = run.substr(prefix.size());
  if (command.find_first_not_of(" \t\r\n") == std::string::npos) {
    throw std::runtime_error("the player to run is empty");
  }
  const std::filesystem::path file = (absolute(folder) / command).lexically_normal();
  if (host::names_file(file)) return prefix + file.string();
  if (command.find('/') != std::string::npos && host::shell_word(command) == command) {
    throw std::runtime_error(fmt::format(
        "there is no {} after the build. Say how the player is built and run with --build and "
        "--run, or in {}",
        command, kSettingsFile));
  }
  return fmt::format("{}cd {} && {}", prefix, host::shell_word(absolute(folder).string()), command);
}

std::string_view dialect_prefix(std::string_view run) {
  const std::size_t end = run.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789");
  return end != std::string_view::npos && run[end] == ':' ? run.substr(0, end + 1) : "";
}

}  // namespace project
