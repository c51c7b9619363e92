#include "base/temporary_folder.h"

#include <cstdlib>
#include <string>
#include <utility>

#include "base/files.h"

namespace base {

namespace fs = std::filesystem;

TemporaryFolder::TemporaryFolder(std::string_view prefix, const fs::path& parent) {
  std::string name = (parent / prefix).string() + "XXXXXX";
  if (mkdtemp(name.data()) == nullptr) cannot("write in", parent);
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  if (!path_.empty()) remove_tree(path_);
}

fs::path TemporaryFolder::keep() noexcept { return std::exchange(path_, {}); }

void remove_tree(const fs::path& path) {
  std::error_code error;
  fs::remove_all(path, error);
  if (!error || !is_directory(fs::symlink_status(path, error))) return;
  fs::permissions(path, fs::perms::owner_all, fs::perm_options::add, error);
  for (fs::directory_iterator entry(path, error), end; entry != end; entry.increment(error)) {
    remove_tree(*entry);
  }
  fs::remove(path, error);
}

}  // namespace base
