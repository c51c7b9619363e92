#include "base/files.h"

#include <unistd.h>

#include <array>
#include <cstdio>
#include <ctime>
#include <memory>
#include <random>
#include <system_error>

namespace base {
namespace {

namespace fs = std::filesystem;

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

bool write_whole(const fs::path& path, std::string_view content) {
  const File file(std::fopen(path.c_str(), "wxe"), std::fclose);
  return file && std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
         std::fflush(file.get()) == 0 && (fsync(fileno(file.get())) == 0 || errno == EINVAL);
}

fs::path draft_beside(const fs::path& path) {
  return path.parent_path() / (".draft-" + std::to_string(std::random_device()()));
}

void make_folders_above(const fs::path& path) {
  if (!path.has_filename()) cannot("write", path, EISDIR);
  if (!path.has_parent_path()) return;
  std::error_code error;
  if (fs::create_directories(path.parent_path(), error); error)
    cannot("write", path, error.value());
}

// A hidden file beside `path`, with all its content, that goes when this does.
class Draft {
 public:
  Draft(const fs::path& path, std::string_view content) : path_(draft_beside(path)) {
    make_folders_above(path);
    if (write_whole(path_, content)) return;
    const int cause = errno;
    unlink(path_.c_str());
    cannot("write", path, cause);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() { unlink(path_.c_str()); }

  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

// A link never replaces a file. Where the file system has no links, a look has to do.
bool publish_if_free(const fs::path& draft, const fs::path& path) {
  if (link(draft.c_str(), path.c_str()) == 0) return true;
  if (errno == EEXIST || fs::exists(path)) return false;
  if (std::rename(draft.c_str(), path.c_str()) != 0) cannot("write", path);
  return true;
}

}  // namespace

void cannot(std::string_view verb, const fs::path& path, int cause) {
  throw std::system_error(cause, std::generic_category(),
                          "cannot " + std::string(verb) + " " + path.string());
}

std::string read_file(const fs::path& path, std::size_t largest) {
  const File file(std::fopen(path.c_str(), "re"), std::fclose);
  if (!file) cannot("read", path);
  std::string content;
  std::error_code is_a_stream;
  if (const auto size = fs::file_size(path, is_a_stream); size <= largest) {
    content.reserve(size + kSpareBytes);
  }
  std::array<char, 65536> block{};
  while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
    if (content.size() + count > largest) {
      cannot("read more than " + std::to_string(largest >> 20) + " MiB of", path, EFBIG);
    }
    content.append(block.data(), count);
  }
  if (std::ferror(file.get()) != 0) cannot("read", path);
  if (content.starts_with(kByteOrderMark)) content.erase(0, kByteOrderMark.size());
  return content;
}

std::string first_bytes(const fs::path& path, std::size_t count) {
  const File file(std::fopen(path.c_str(), "re"), std::fclose);
  std::string start(count, '\0');
  start.resize(file ? std::fread(start.data(), 1, count, file.get()) : 0);
  return start;
}

void prepare_to_write(const fs::path& path) {
  make_folders_above(path);
  std::error_code error;
  if (fs::status(path, error).type() == fs::file_type::none) cannot("write", path, error.value());
  const fs::path probe = draft_beside(path);
  if (!File(std::fopen(probe.c_str(), "wxe"), std::fclose)) cannot("write", path);
  unlink(probe.c_str());
}

void write_atomically(const fs::path& path, std::string_view content) {
  const Draft draft(path, content);
  if (std::rename(draft.path().c_str(), path.c_str()) != 0) cannot("write", path);
}

fs::path write_new(const fs::path& path, std::string_view content) {
  const Draft draft(path, content);
  return claim_name(path,
                    [&](const fs::path& name) { return publish_if_free(draft.path(), name); });
}

fs::path claim_name(const fs::path& path, const std::function<bool(const fs::path&)>& claim) {
  fs::path name = path;
  for (int copy = 2; !claim(name); ++copy) {
    name.replace_filename(path.stem().string() + "-" + std::to_string(copy));
    name += path.extension();
  }
  return name;
}

fs::path default_run_path(std::string_view kind) {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  std::array<char, 32> stamp{};
  std::strftime(stamp.data(), stamp.size(), "-%Y%m%d-%H%M%S", localtime_r(&now, &local));
  return fs::path("runs") / (std::string(kind) + stamp.data());
}

}  // namespace base
