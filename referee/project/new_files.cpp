#include "referee/project/new_files.h"

#include <fcntl.h>

#include <cstdio>

#include "base/files.h"

namespace project {

bool NewFile::is_in_conflict() const {
  return exists(symlink_status(path)) &&
         !(is_regular_file(path) && file_size(path) == content.size() &&
           base::read_file(path) == content);
}

bool NewFile::write() const {
  create_directories(path.parent_path());
  const bool is_program = content.starts_with("#!") || content.starts_with("\177ELF");
  const int file =
      open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, is_program ? 0777 : 0666);
  if (file < 0 && errno == EEXIST) return false;
  std::FILE* stream = file < 0 ? nullptr : fdopen(file, "w");
  if (stream == nullptr) base::cannot("write", path);
  const bool is_whole = std::fwrite(content.data(), 1, content.size(), stream) == content.size();
  if (std::fclose(stream) == 0 && is_whole) return true;
  const int cause = errno;
  remove(path);  // Or the next try would keep it.
  base::cannot("write", path, cause);
}

}  // namespace project
