#include "referee/project/pack.h"

#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <memory>

#include "base/files.h"
#include "referee/project/libarchive.h"
#include "referee/project/sources.h"

namespace project {
namespace {

void require_packed(archive* writer, la_ssize_t result) {
  if (result >= ARCHIVE_OK) return;
  const char* cause = LIBARCHIVE(error_string)(writer);
  throw std::runtime_error(std::string("cannot pack: ") + (cause != nullptr ? cause : "no memory"));
}

void pack_entry(archive* writer, const std::filesystem::path& path, const std::string& name) {
  struct stat status {};
  if (lstat(path.c_str(), &status) != 0) base::cannot("read", path);
  const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(LIBARCHIVE(entry_new)(),
                                                                       LIBARCHIVE(entry_free));
  LIBARCHIVE(entry_copy_pathname)(entry.get(), name.c_str());
  LIBARCHIVE(entry_set_mode)
  (entry.get(), (status.st_mode & S_IFMT) | ((status.st_mode & S_IXUSR) ? 0755 : 0644));
  LIBARCHIVE(entry_set_mtime)(entry.get(), status.st_mtime, 0);
  LIBARCHIVE(entry_set_size)(entry.get(), S_ISREG(status.st_mode) ? status.st_size : 0);
  if (S_ISLNK(status.st_mode))
    LIBARCHIVE(entry_copy_symlink)(entry.get(), read_symlink(path).c_str());
  require_packed(writer, LIBARCHIVE(write_header)(writer, entry.get()));
  if (!S_ISREG(status.st_mode)) return;

  std::ifstream file(path, std::ios::binary);
  std::array<char, 65536> block{};
  while (file.read(block.data(), block.size()).gcount() > 0) {
    require_packed(writer, LIBARCHIVE(write_data)(writer, block.data(), file.gcount()));
  }
  if (!file.eof()) base::cannot("read", path);
}

}  // namespace

std::string pack(const std::filesystem::path& folder) {
  std::string bytes;
  const auto append = [](archive*, void* text, const void* block, std::size_t size) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(block), size);
    return static_cast<la_ssize_t>(size);
  };
  const std::unique_ptr<archive, int (*)(archive*)> owner(LIBARCHIVE(write_new)(),
                                                          LIBARCHIVE(write_free));
  archive* writer = owner.get();
  // GNU's format takes names of any length, as the bytes that they are.
  require_packed(writer, LIBARCHIVE(write_set_format_gnutar)(writer));
  require_packed(writer, LIBARCHIVE(write_add_filter_gzip)(writer));
  require_packed(writer, LIBARCHIVE(write_set_filter_option)(writer, "gzip", "timestamp", nullptr));
  require_packed(writer, LIBARCHIVE(write_set_bytes_in_last_block)(writer, 1));
  require_packed(writer, LIBARCHIVE(write_open)(writer, &bytes, nullptr, append, nullptr));
  for (const std::filesystem::path& path : entries_below(folder)) {
    pack_entry(writer, path, path.lexically_relative(folder));
  }
  require_packed(writer, LIBARCHIVE(write_close)(writer));
  return bytes;
}

std::string first_bytes_packed(const std::filesystem::path& file, std::string_view name,
                               std::size_t count) {
  const std::unique_ptr<archive, int (*)(archive*)> owner(LIBARCHIVE(read_new)(),
                                                          LIBARCHIVE(read_free));
  archive* reader = owner.get();
  LIBARCHIVE(read_support_format_tar)(reader);
  LIBARCHIVE(read_support_filter_gzip)(reader);
  if (LIBARCHIVE(read_open_filename)(reader, file.c_str(), 65536) != ARCHIVE_OK) return {};
  for (archive_entry* entry = nullptr;;) {
    const int state = LIBARCHIVE(read_next_header)(reader, &entry);
    if (state != ARCHIVE_OK && state != ARCHIVE_WARN) return {};
    const char* path = LIBARCHIVE(entry_pathname)(entry);
    if (path == nullptr || std::filesystem::path(path).lexically_normal() != name) continue;
    std::string start(count, '\0');
    start.resize(std::max<la_ssize_t>(LIBARCHIVE(read_data)(reader, start.data(), count), 0));
    return start;
  }
}

}  // namespace project
