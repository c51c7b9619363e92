#include "replays/files.h"

#include <unistd.h>

#include <array>
#include <cstdio>
#include <ctime>
#include <memory>
#include <random>
#include <system_error>

namespace replays {
namespace {

namespace fs = std::filesystem;

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

[[noreturn]] void cannot(const std::string& verb, const fs::path& path, int cause = errno) {
  throw std::system_error(cause, std::generic_category(), "cannot " + verb + " " + path.string());
}

// Such as /dev/null or a pipe, which must be written to and not replaced.
bool is_stream(const fs::path& path) {
  std::error_code ignored;
  return fs::is_other(path, ignored);
}

bool write_whole(const fs::path& path, const char* mode, std::string_view content) {
  const File file(std::fopen(path.c_str(), mode), std::fclose);
  return file && std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
         std::fflush(file.get()) == 0 && (fsync(fileno(file.get())) == 0 || errno == EINVAL);
}

// Writes a hidden file beside `path`, and has `publish` give it its name.
template <class Publish>
void write_through_draft(const fs::path& path, std::string_view content, Publish publish) {
  const fs::path draft = path.parent_path() / (".draft-" + std::to_string(std::random_device()()));
  const bool published = write_whole(draft, "wxe", content) && publish(draft);
  const int cause = errno;
  unlink(draft.c_str());
  if (!published) cannot("write", path, cause);
}

// A link never replaces a file. Where the file system has no links, a look has to do.
bool publish_if_free(const fs::path& draft, const fs::path& path) {
  if (link(draft.c_str(), path.c_str()) == 0) return true;
  if (errno != EEXIST && !fs::exists(path)) return std::rename(draft.c_str(), path.c_str()) == 0;
  errno = EEXIST;
  return false;
}

// Makes the folders above `path`, and checks that it could be written.
void prepare_to_write(const fs::path& path) {
  if (is_stream(path)) return;
  const fs::path folder = path.has_parent_path() ? path.parent_path() : ".";
  std::error_code error;
  if (fs::create_directories(folder, error); error) cannot("write", path, error.value());
  if (!path.has_filename() || fs::is_directory(path, error)) cannot("write", path, EISDIR);
  if (access(folder.c_str(), W_OK | X_OK) != 0) cannot("write", path);
}

// To NAME.json, or else NAME-2.json, and so on.
fs::path write_new(const fs::path& path, std::string_view content) {
  prepare_to_write(path);
  fs::path taken = path;
  write_through_draft(path, content, [&](const fs::path& draft) {
    for (int copy = 2; !publish_if_free(draft, taken); ++copy) {
      if (errno != EEXIST) return false;
      taken.replace_filename(path.stem().string() + "-" + std::to_string(copy));
      taken += path.extension();
    }
    return true;
  });
  return taken;
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t largest) {
  const File file(std::fopen(path.c_str(), "re"), std::fclose);
  if (!file) cannot("read", path);
  std::string content;
  std::error_code is_a_stream;
  if (const auto size = fs::file_size(path, is_a_stream); size <= largest) content.reserve(size);
  std::array<char, 65536> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    if (content.size() + count > largest) {
      cannot("read more than " + std::to_string(largest >> 20) + " MiB of", path, EFBIG);
    }
    content.append(block.data(), count);
  }
  if (std::ferror(file.get()) != 0) cannot("read", path);
  if (content.starts_with("\xEF\xBB\xBF")) content.erase(0, 3);
  return content;
}

void write_atomically(const fs::path& path, std::string_view content) {
  if (is_stream(path)) {
    if (!write_whole(path, "we", content)) cannot("write", path);
    return;
  }
  prepare_to_write(path);
  const fs::path target = fs::is_symlink(path) ? fs::weakly_canonical(path) : path;
  write_through_draft(target, content, [&](const fs::path& draft) {
    return std::rename(draft.c_str(), target.c_str()) == 0;
  });
}

fs::path default_run_path(std::string_view kind) {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  std::array<char, 32> stamp{};
  std::strftime(stamp.data(), stamp.size(), "-%Y%m%d-%H%M%S", localtime_r(&now, &local));
  return fs::path("runs") / (std::string(kind) + stamp.data());
}

Destination::Destination(const fs::path& chosen, std::string_view kind)
    : path_(chosen.empty() ? default_run_path(kind) += ".json" : chosen),
      is_chosen_(!chosen.empty()) {
  prepare_to_write(path_);
}

fs::path Destination::save(std::string_view content) const {
  if (!is_chosen_) return write_new(path_, content);
  write_atomically(path_, content);
  return path_;
}

}  // namespace replays
