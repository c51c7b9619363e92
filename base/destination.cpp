#include "base/destination.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <stdexcept>

#include "base/files.h"

namespace base {
namespace {

namespace fs = std::filesystem;

bool names_a_descriptor(const fs::path& path) {
  std::error_code absent;
  return fs::is_symlink(path, absent) && equivalent(path.parent_path(), "/proc/self/fd", absent);
}

// Also of a link to what is not there yet. It stops at a descriptor's name, as /dev/stdout leads
// to: the file behind that is the shell's, which may have opened it to append.
fs::path end_of_links(const fs::path& chosen) {
  constexpr int kMostLinks = 40;
  fs::path path = chosen;
  std::error_code absent;
  for (int links = 0; fs::is_symlink(path, absent) && !names_a_descriptor(path); ++links) {
    if (links == kMostLinks) cannot("write", chosen, ELOOP);
    path = path.parent_path() / read_symlink(path);
  }
  return path;
}

bool may_replace(const fs::path& path, const OutputKind& kind) {
  try {
    const fs::file_status status = fs::symlink_status(path);
    return !exists(status) ||
           (is_regular_file(status) && (is_empty(path) || kind.recognises(path)));
  } catch (const std::runtime_error&) {
    return false;
  }
}

// Takes over the descriptor.
void write_to_stream(int descriptor, const fs::path& name, std::string_view content) {
  std::FILE* stream = descriptor < 0 ? nullptr : fdopen(descriptor, "w");
  if (stream == nullptr) cannot("write", name);
  const bool written = std::fwrite(content.data(), 1, content.size(), stream) == content.size();
  if (std::fclose(stream) != 0 || !written) cannot("write", name);
}

}  // namespace

fs::path write_over_own(const fs::path& path, std::string_view content, const OutputKind& kind) {
  if (std::error_code unknown; !exists(path, unknown) || !may_replace(path, kind)) {
    return write_new(path, content);
  }
  write_atomically(path, content);
  return path;
}

Destination::Destination(const fs::path& chosen, const OutputKind& kind)
    : name_(chosen), kind_(kind) {
  const fs::path end = end_of_links(chosen);
  std::error_code absent;
  const fs::file_status status = fs::status(end, absent);
  if (names_a_descriptor(end)) {
    descriptor_ = std::stoi(end.filename());
    if ((fcntl(*descriptor_, F_GETFL) & O_ACCMODE) == O_RDONLY) cannot("write", chosen, EBADF);
    return;
  }
  if (is_directory(status)) cannot("write", chosen, EISDIR);
  if (exists(status) && access(end.c_str(), W_OK) != 0) cannot("write", chosen);
  if (is_character_file(status) || is_fifo(status)) return;
  if (exists(status) && !may_replace(end, kind)) {
    throw std::invalid_argument(chosen.string() + " exists and is not " + std::string(kind.name) +
                                ", and the output would replace it: choose another name");
  }
  prepare_to_write(end);
  file_ = end;
}

Destination::Destination(std::string_view stem)
    : name_(default_run_path(stem) += ".json"), file_(name_) {
  prepare_to_write(file_);
}

fs::path Destination::save(std::string_view content) const {
  if (file_.empty()) {
    std::fflush(stdout);
    write_to_stream(descriptor_ ? fcntl(*descriptor_, F_DUPFD_CLOEXEC, 0)
                                : open(name_.c_str(), O_WRONLY | O_APPEND | O_NOCTTY | O_CLOEXEC),
                    name_, content);
    return name_;
  }
  const fs::path written =
      kind_ ? write_over_own(file_, content, *kind_) : write_new(file_, content);
  return written == file_ ? name_ : written;
}

}  // namespace base
