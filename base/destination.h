// Where an output goes. It takes the place of nothing but an earlier output of its own kind.
#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace base {

struct OutputKind {
  std::string_view name;  // As in "a replay".
  // Is given a regular file that is not empty. It may throw std::runtime_error for no.
  bool (*recognises)(const std::filesystem::path& file);
};

// Writes atomically to `path`, or if something of another kind is there, to a new name beside it.
// Returns the name.
std::filesystem::path write_over_own(const std::filesystem::path& path, std::string_view content,
                                     const OutputKind& kind);

// It is checked when it is made, before the game, which would otherwise be lost.
class Destination {
 public:
  // A file, a link to one, a pipe, a terminal, /dev/null or /dev/stdout. An empty file, as mktemp
  // makes, is of every kind.
  Destination(const std::filesystem::path& chosen, const OutputKind& kind);
  // A new file, runs/STEM-DATE-TIME.json.
  explicit Destination(std::string_view stem);

  // The file that it is to become, at the end of any links. Empty for a stream.
  [[nodiscard]] const std::filesystem::path& file() const { return file_; }

  // Returns the path, which is a new one if another file has taken the chosen one meanwhile.
  [[nodiscard]] std::filesystem::path save(std::string_view content) const;

 private:
  std::filesystem::path name_;
  std::filesystem::path file_;
  std::optional<int> descriptor_;
  std::optional<OutputKind> kind_;  // Nothing for a new file.
};

}  // namespace base
