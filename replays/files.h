// Whole files, read within a limit and written so that nothing is ever half there. Each function
// throws with the path and the cause.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace replays {

inline constexpr std::size_t kLargestFile = std::size_t{64} << 20;

// Also from a pipe. Without the byte-order mark, if it starts with one. `largest` is whole MiB.
[[nodiscard]] std::string read_file(const std::filesystem::path& path,
                                    std::size_t largest = kLargestFile);

// The file has its old content or all of the new, whatever happens. Makes the folders above it.
void write_atomically(const std::filesystem::path& path, std::string_view content);

// runs/KIND-YYYYMMDD-HHMMSS, by the local time.
[[nodiscard]] std::filesystem::path default_run_path(std::string_view kind);

// Where one game's replay will go. It is checked before the game, which would otherwise be lost.
class Destination {
 public:
  // The file that the user has `chosen`, or if that is empty, a new one under runs/.
  Destination(const std::filesystem::path& chosen, std::string_view kind);

  // Writes atomically. Returns the path: a new file never takes the place of another.
  [[nodiscard]] std::filesystem::path save(std::string_view content) const;

 private:
  std::filesystem::path path_;
  bool is_chosen_;
};

}  // namespace replays
