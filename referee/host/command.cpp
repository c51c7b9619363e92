#include "referee/host/command.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <sstream>

namespace host {
namespace {

namespace fs = std::filesystem;

constexpr const char* kShell = "/bin/sh";

fs::file_type type_of(const fs::path& path) {
  std::error_code ignored;  // A long shell command is not even a possible file name.
  return fs::status(path, ignored).type();
}

bool names_file(const fs::path& path) { return type_of(path) == fs::file_type::regular; }

std::string first_word(const std::string& text) {
  std::string word;
  std::istringstream(text) >> word;
  return word;
}

std::string first_line(const fs::path& file) {
  std::array<char, 256> start{};  // The kernel reads no more of a #! line.
  std::ifstream(file).get(start.data(), start.size());
  return start.data();
}

// The system's own words mislead here: a missing interpreter is "No such file or directory".
std::string diagnose(const std::string& player) {
  if (type_of(player) == fs::file_type::directory) return "it is a folder; name the program in it";
  const std::string file = names_file(player) ? player : first_word(player);
  if (!names_file(file)) return "";
  if (access(file.c_str(), X_OK) != 0) {
    return "the file is not executable: it has no run bit (chmod +x " + shell_word(file) + ")";
  }
  const std::string line = first_line(file);
  if (line.starts_with("\xEF\xBB\xBF#!")) {
    return "a byte-order mark hides its #! line; save it without one";
  }
  if (!line.starts_with("#!")) return "";
  if (line.ends_with('\r')) {
    return "its first line ends in CR LF (Windows line endings); save it with LF (dos2unix)";
  }
  const std::string interpreter = first_word(line.substr(2));
  if (names_file(interpreter)) return "";
  return "its interpreter " + interpreter + ", named on its #! line, does not exist";
}

std::string start_error_text(const std::string& player, std::string_view cause) {
  const std::string diagnosis = diagnose(player);
  return "cannot start " + shell_word(player) + ": " + diagnosis +
         (diagnosis.empty() ? "" : "\n  ") + std::string(cause);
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

}  // namespace

StartError::StartError(const std::string& player, std::string_view cause)
    : std::runtime_error(start_error_text(player, cause)) {}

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
