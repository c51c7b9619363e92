#include "referee/host/command.h"

#include <unistd.h>

#include <algorithm>
#include <sstream>

namespace host {
namespace {

namespace fs = std::filesystem;

constexpr const char* kShell = "/bin/sh";

}  // namespace

bool names_file(const std::string& player) {
  std::error_code ignored;  // A long shell command is not even a possible file name.
  return fs::is_regular_file(player, ignored);
}

std::vector<fs::path> search_path() {
  const char* variable = std::getenv("PATH");
  std::vector<fs::path> folders;
  std::istringstream text(variable != nullptr ? variable : "");
  for (std::string folder; std::getline(text, folder, ':');) folders.emplace_back(folder);
  return folders;
}

fs::path program_on_path(const std::string& name) {
  if (name.find('/') != std::string::npos) return {};
  for (const fs::path& folder : search_path()) {
    const fs::path file = folder / name;
    if (access(file.c_str(), X_OK) == 0 && names_file(file)) return file;
  }
  return {};
}

std::vector<std::string> changed_environment(const std::vector<std::string>& changes) {
  const auto name = [](std::string_view entry) { return entry.substr(0, entry.find('=')); };
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) entries.emplace_back(*entry);
  for (const std::string& change : changes) {
    std::erase_if(entries, [&](const std::string& entry) { return name(entry) == name(change); });
    if (name(change) != change) entries.push_back(change);
  }
  return entries;
}

Invocation resolve(const Command& command) {
  if (names_file(command.player)) {
    const fs::path file = fs::absolute(command.player);
    const fs::path folder = fs::canonical(file.parent_path());
    std::vector<std::string> changes = command.environment;
    changes.push_back("PWD=" + folder.string());
    return {"./" + file.filename().string(), command.arguments, folder,
            changed_environment(changes)};
  }
  std::string line = command.player.substr(0, command.player.find_last_not_of(" \t\r\n") + 1);
  if (line.empty()) throw StartError(command.player, "the command is empty");
  for (const std::string& argument : command.arguments) line += " " + shell_word(argument);
  return {kShell, {"-c", line}, {}, changed_environment(command.environment)};
}

Invocation through_shell(Invocation invocation) {
  invocation.arguments.insert(invocation.arguments.begin(),
                              {"-c", R"(exec "$0" "$@")", invocation.program});
  invocation.program = kShell;
  return invocation;
}

std::string shell_word(std::string_view text) {
  const auto plain = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view("+,-./:@_").find(c) != std::string_view::npos;
  };
  if (!text.empty() && std::all_of(text.begin(), text.end(), plain)) return std::string(text);
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return word + "'";
}

}  // namespace host
