// Scratch folders and whole-file reads and writes.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace test {

// A new empty folder that goes, with its contents, when this does.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::filesystem::path operator/(std::string_view name) const {
    return path_ / name;
  }

 private:
  std::filesystem::path path_;
};

[[nodiscard]] std::string read_file(const std::filesystem::path& path);
void write_file(const std::filesystem::path& path, std::string_view content);
// Writes the file and sets its run bit.
void write_program(const std::filesystem::path& path, std::string_view content);

}  // namespace test
