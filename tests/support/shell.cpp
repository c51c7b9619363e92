#include "tests/support/shell.h"

#include <sys/wait.h>

#include <cstdlib>

#include "tests/support/files.h"
#include "tests/support/paths.h"

namespace test {

ShellResult shell(const std::string& command, const std::filesystem::path& folder,
                  std::string_view input) {
  const ScratchFolder streams;
  write_file(streams / "in", input);
  const auto word = [](const std::filesystem::path& path) { return shell_word(path.string()); };
  const std::string line = "(PATH=" + word(program_path("")) + ":" + word(test_program_path("")) +
                           ":$PATH; cd " + word(folder) + " || exit\n" + command + "\n) <" +
                           word(streams / "in") + " >" + word(streams / "out") + " 2>" +
                           word(streams / "err");
  const int status = std::system(line.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
          read_file(streams / "out"), read_file(streams / "err")};
}

std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return word + "'";
}

}  // namespace test
