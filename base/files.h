// Whole files, read within a limit and written so that nothing is ever half there. An error
// names the path and the cause.
#pragma once

#include <cerrno>
#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace base {

inline constexpr std::size_t kLargestFile = std::size_t{64} << 20;
// What read_file() leaves free after a file's content, so that a parser need not copy it.
inline constexpr std::size_t kSpareBytes = 64;
inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

// Throws std::system_error: "cannot VERB PATH: CAUSE".
[[noreturn]] void cannot(std::string_view verb, const std::filesystem::path& path,
                         int cause = errno);

// Also from a pipe. Without the byte-order mark, if it starts with one. `largest` is whole MiB.
[[nodiscard]] std::string read_file(const std::filesystem::path& path,
                                    std::size_t largest = kLargestFile);

// At most `count` bytes, to tell what kind of file it is. None if it cannot be read.
[[nodiscard]] std::string first_bytes(const std::filesystem::path& path, std::size_t count);

// Makes the folders above `path`, and tries whether a file can be made beside it.
void prepare_to_write(const std::filesystem::path& path);

// The file has its old content or all of the new, whatever happens. Makes the folders above it.
// It replaces whatever is there: for a name that a user gives, see Destination.
void write_atomically(const std::filesystem::path& path, std::string_view content);

// The same, but to the first free name, which it returns.
std::filesystem::path write_new(const std::filesystem::path& path, std::string_view content);

// Tries NAME.EXT, NAME-2.EXT and so on, and returns the first that `claim` takes.
std::filesystem::path claim_name(const std::filesystem::path& path,
                                 const std::function<bool(const std::filesystem::path&)>& claim);

// runs/KIND-YYYYMMDD-HHMMSS, by the local time.
[[nodiscard]] std::filesystem::path default_run_path(std::string_view kind);

}  // namespace base
