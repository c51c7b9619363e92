#include "referee/host/command.h"

#include <unistd.h>

#include <algorithm>
#include <optional>
#include <sstream>

#include "referee/host/placeholders.h"

namespace host {
namespace {

namespace fs = std::filesystem;

constexpr const char* kShell = "/bin/sh";

bool is_plain(unsigned char c) {
  return std::isalnum(c) != 0 || std::string_view("+,-./:@_").find(c) != std::string_view::npos;
}

// A shell takes longer to start than a short game takes to play, and adds nothing to a program with
// plain words after it.
std::optional<Invocation> without_shell(const std::string& line, const Command& command) {
  std::vector<std::string> words;
  std::istringstream text(line);
  for (std::string word; std::getline(text, word, ' ');) {
    const auto fits = [&](char c) { return is_plain(c) || (c == '=' && !words.empty()); };
    if (!std::all_of(word.begin(), word.end(), fits)) return std::nullopt;
    if (!word.empty()) words.push_back(word);
  }
  const bool is_path = words.front().find('/') != std::string::npos;
  const std::string program = is_path ? words.front() : program_on_path(words.front()).string();
  if (!names_file(program) || access(program.c_str(), X_OK) != 0) return std::nullopt;
  words.erase(words.begin());
  words.insert(words.end(), command.arguments.begin(), command.arguments.end());
  return Invocation{program, words, {}, command.environment};
}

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

Invocation resolve(const Command& command) {
  if (names_file(command.player)) {
    const fs::path file = fs::absolute(command.player);
    const fs::path folder = fs::canonical(file.parent_path());
    std::vector<std::string> changes = command.environment;
    changes.push_back("PWD=" + folder.string());
    return {"./" + file.filename().string(), command.arguments, folder, changes};
  }
  std::string line = command.player.substr(0, command.player.find_last_not_of(" \t\r\n") + 1);
  line = filled(line, command.environment);
  if (line.empty()) throw StartError(command.player, "the command is empty");
  if (auto direct = without_shell(line, command)) return std::move(*direct);
  for (const std::string& argument : command.arguments) line += " " + shell_word(argument);
  return {kShell, {"-c", line}, {}, command.environment};
}

Invocation through_shell(Invocation invocation) {
  invocation.arguments.insert(invocation.arguments.begin(),
                              {"-c", R"(exec "$0" "$@")", invocation.program});
  invocation.program = kShell;
  return invocation;
}

std::string shell_word(std::string_view text) {
  if (!text.empty() && std::all_of(text.begin(), text.end(), is_plain)) return std::string(text);
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return word + "'";
}

}  // namespace host
