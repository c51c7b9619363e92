#include "referee/host/start_error.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <sstream>

#include "base/files.h"
#include "referee/host/command.h"

namespace host {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

struct FileKind {
  std::string_view extension;
  std::string_view runner;  // Empty for source code that must be compiled.
};

constexpr std::array kFileKinds{
    FileKind{".py", "python3"}, FileKind{".rb", "ruby"},    FileKind{".js", "node"},
    FileKind{".pl", "perl"},    FileKind{".rkt", "racket"}, FileKind{".lua", "lua"},
    FileKind{".sh", "bash"},    FileKind{".java", ""},      FileKind{".c", ""},
    FileKind{".cc", ""},        FileKind{".cpp", ""},       FileKind{".go", ""},
    FileKind{".rs", ""},        FileKind{".hs", ""}};

std::string first_word(const std::string& text) {
  std::string word;
  std::istringstream(text) >> word;
  return word;
}

std::string give_the_command(std::string_view runner, const std::string& file) {
  return "give the command " + shell_word(std::string(runner) + " " + shell_word(file));
}

bool is_tar_or_compressed(std::string_view start) {
  constexpr std::size_t kTarMarkAt = 257;
  constexpr std::array kMarks{"\x1f\x8b"sv, "BZh"sv, "\xfd\x37zXZ"sv, "\x28\xb5\x2f\xfd"sv};
  return start.substr(std::min(kTarMarkAt, start.size())).starts_with("ustar") ||
         std::any_of(kMarks.begin(), kMarks.end(),
                     [&](std::string_view mark) { return start.starts_with(mark); });
}

const FileKind* kind_of(const std::filesystem::path& file) {
  const auto* kind = std::find_if(kFileKinds.begin(), kFileKinds.end(), [&](const FileKind& each) {
    return file.extension() == each.extension;
  });
  return kind == kFileKinds.end() ? nullptr : kind;
}

// For a file that no run bit would make a program. Empty for any other.
std::string why_no_program(const std::filesystem::path& file, std::string_view start) {
  if (start.starts_with("#!")) return "";
  const bool is_zip = start.starts_with("PK\3\4");
  if (file.extension() == ".jar" || (is_zip && start.find("META-INF/") != start.npos)) {
    return "it is a Java archive; " + give_the_command("java -jar", file);
  }
  if (file.extension() == ".class") {
    const std::string folder = file.has_parent_path() ? file.parent_path().string() : ".";
    return "it is a Java class; " + give_the_command("java -cp " + shell_word(folder), file.stem());
  }
  if (is_zip || is_tar_or_compressed(start)) {
    return std::string("it is an archive; unpack it (") + (is_zip ? "unzip " : "tar -xf ") +
           shell_word(file.string()) + "), build what is in it, and name the program";
  }
  if (const FileKind* kind = kind_of(file); kind != nullptr && kind->runner.empty()) {
    return "it is source code; compile it, and name the program";
  }
  return "";
}

std::string fault_of_script(const std::string& file, const std::string& start) {
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
    return "it is saved as UTF-16; save it as UTF-8, without a byte-order mark";
  }
  if (start.starts_with(std::string(kByteOrderMark) + "#!")) {
    return "a byte-order mark hides its #! line; save it without one";
  }
  if (!start.starts_with("#!")) {
    if (start.empty() || start.find('\0') != std::string::npos) return "";
    const FileKind* kind = kind_of(file);
    const std::string runner(kind != nullptr ? kind->runner : "python3");
    return "it has no #! line, so it is taken for a script of /bin/sh; make its first line " +
           (kind != nullptr ? "#!/usr/bin/env " + runner + ", or " + give_the_command(runner, file)
                            : "name its interpreter, as in #!/usr/bin/env " + runner);
  }
  const std::string line = start.substr(0, start.find('\n'));
  if (line.ends_with('\r')) {
    return "its first line ends in CR LF (Windows line endings); save it with LF (dos2unix)";
  }
  const std::string interpreter = first_word(line.substr(2));
  if (names_file(interpreter)) return "";
  return "its interpreter " + interpreter + ", named on its #! line, does not exist";
}

// A line for each fault. The system's own words mislead here: a missing interpreter is "No such
// file or directory".
std::string diagnose(const std::string& player) {
  const auto line = [](const std::string& fault) { return fault.empty() ? fault : fault + "\n  "; };
  if (std::error_code ignored; std::filesystem::is_directory(player, ignored)) {
    return line("it is a folder; name the program in it");
  }
  const std::string file = names_file(player) ? player : first_word(player);
  if (!names_file(file)) return "";
  // Enough for a #! line, and for the mark of a tar file.
  const std::string start = base::first_bytes(file, 512);
  if (const std::string fault = why_no_program(file, start); !fault.empty()) return line(fault);
  std::string faults = line(fault_of_script(file, start));
  if (access(file.c_str(), X_OK) == 0) return faults;
  return faults +
         line("the file is not executable: it has no run bit (chmod +x " + shell_word(file) + ")");
}

}  // namespace

StartError::StartError(const std::string& player, std::string_view cause)
    : std::runtime_error("cannot start " + shell_word(player) + ": " + diagnose(player) +
                         std::string(cause)) {}

StartError StartError::with_hint(std::string_view hint) const {
  return StartError(what() + ("\n" + std::string(hint)));
}

}  // namespace host
