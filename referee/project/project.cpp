#include "referee/project/project.h"

#include <fmt/core.h>

#include <sstream>
#include <stdexcept>

#include "base/files.h"
#include "base/text.h"
#include "base/toml_table.h"
#include "referee/host/command.h"

namespace project {
namespace {

constexpr std::size_t kMostSettingsKib = 16;

std::optional<std::string>* setting_named(Settings& settings, std::string_view key) {
  if (key == "game") return &settings.game;
  if (key == "build") return &settings.build;
  return key == "run" ? &settings.run : nullptr;
}

}  // namespace

Settings Settings::over(const Settings& others) const {
  return {game ? game : others.game, build ? build : others.build, run ? run : others.run};
}

Settings read_settings(const std::filesystem::path& folder) {
  Settings settings;
  if (!exists(folder / kSettingsFile)) return settings;
  if (!is_regular_file(folder / kSettingsFile)) {
    throw std::invalid_argument(fmt::format("{} is not a file", kSettingsFile));
  }
  for (const auto& [key, value] : base::read_toml(folder / kSettingsFile, kMostSettingsKib)) {
    std::optional<std::string>* setting = setting_named(settings, key.str());
    if (setting == nullptr) {
      base::refuse_toml(key.source(), "there is no setting " + base::excerpt(key.str()) +
                                          "; there are game, build and run");
    }
    *setting = value.value_exact<std::string>();
    if (!*setting)
      base::refuse_toml(key.source(), fmt::format("{} takes text in quotes", key.str()));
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
