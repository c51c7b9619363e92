#include "referee/host/start_error.h"

#include <unistd.h>

#include <array>
#include <fstream>
#include <sstream>

#include "referee/host/command.h"

namespace host {
namespace {

std::string first_word(const std::string& text) {
  std::string word;
  std::istringstream(text) >> word;
  return word;
}

std::string first_line(const std::string& file) {
  std::array<char, 256> start{};  // The kernel reads no more of a #! line.
  std::ifstream(file).get(start.data(), start.size());
  return start.data();
}

// The system's own words mislead here: a missing interpreter is "No such file or directory".
std::string diagnose(const std::string& player) {
  if (std::error_code ignored; std::filesystem::is_directory(player, ignored)) {
    return "it is a folder; name the program in it";
  }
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

}  // namespace

StartError::StartError(const std::string& player, std::string_view cause)
    : std::runtime_error(start_error_text(player, cause)) {}

}  // namespace host
