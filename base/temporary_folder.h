// A new folder with a name of its own, which goes with all that is in it.
#pragma once

#include <filesystem>
#include <string_view>

namespace base {

class TemporaryFolder {
 public:
  // PARENT/PREFIXxxxxxx, for its owner alone. Throws with the path and the cause.
  explicit TemporaryFolder(std::string_view prefix, const std::filesystem::path& parent =
                                                        std::filesystem::temp_directory_path());
  ~TemporaryFolder();
  TemporaryFolder(TemporaryFolder&& other) noexcept : path_(other.keep()) {}
  TemporaryFolder& operator=(TemporaryFolder&&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::filesystem::path operator/(const std::filesystem::path& name) const {
    return path_ / name;
  }

  // Leaves the folder on the disk for good, and hands over its path.
  std::filesystem::path keep() noexcept;

 private:
  std::filesystem::path path_;
};

// Removes as much as it can, also what a player has made read-only. It follows no link.
void remove_tree(const std::filesystem::path& path);

}  // namespace base
