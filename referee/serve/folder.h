// The folder that is served. Every path that comes from a request passes through here.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace serve {

class Folder {
 public:
  // Throws unless it is a folder.
  explicit Folder(std::filesystem::path given);

  [[nodiscard]] const std::filesystem::path& path() const { return given_; }

  // The file or folder that a request names, as a command here would name it. Throws Refusal unless
  // holds() it.
  [[nodiscard]] std::filesystem::path find(std::string_view relative) const;
  // Whether it is a regular file or a folder, and no link leads from it, or from a run's own files
  // in it, out of this folder.
  [[nodiscard]] bool holds(const std::filesystem::path& path) const;
  // The reverse of find().
  [[nodiscard]] std::string name_of(const std::filesystem::path& path) const;

 private:
  [[nodiscard]] bool is_inside(const std::filesystem::path& path) const;

  std::filesystem::path given_;
  std::filesystem::path real_;
};

}  // namespace serve
