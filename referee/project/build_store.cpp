#include "referee/project/build_store.h"

#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>

#include "base/digest.h"
#include "base/files.h"
#include "referee/arena/journal_file.h"
#include "referee/isolation/manifest.h"
#include "referee/project/sources.h"

namespace project {
namespace {

namespace fs = std::filesystem;

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

// What is found in it gets run, so it must be this user's alone.
bool make_own_folder(const fs::path& folder) {
  std::error_code ignored;
  create_directories(folder.parent_path(), ignored);
  mkdir(folder.c_str(), S_IRWXU);
  struct stat status {};
  return lstat(folder.c_str(), &status) == 0 && S_ISDIR(status.st_mode) &&
         status.st_uid == geteuid() && access(folder.c_str(), W_OK) == 0;
}

fs::path store_folder() {
  const fs::path chosen = variable("XDG_CACHE_HOME");
  const fs::path cache = chosen.is_absolute() ? chosen : fs::path(variable("HOME")) / ".cache";
  for (const fs::path& folder :
       {cache / "referee-builds",
        fs::temp_directory_path() / fmt::format("referee-builds-{}", geteuid())}) {
    if (folder.is_absolute() && make_own_folder(folder)) return canonical(folder);
  }
  throw std::runtime_error("there is no folder to keep builds in: name one in XDG_CACHE_HOME");
}

// Of the names below `folder`, their run bits, and what `describe` says of each file.
std::string digest_of_tree(const fs::path& folder, std::string (*describe)(const fs::path&)) {
  std::string listing;
  for (const fs::directory_entry& entry : entries_below(folder)) {
    const fs::file_status status = entry.symlink_status();
    if (is_directory(status)) continue;
    listing += fmt::format("{}{}{} {}\n", entry.path().lexically_relative(folder).string(), '\0',
                           (status.permissions() & fs::perms::owner_exec) != fs::perms::none,
                           describe(entry));
  }
  return base::digest_text(base::digest(listing));
}

// It shows whether a player has written into a build, or a cleaner has taken from it.
std::string seal_of(const fs::path& folder) {
  return digest_of_tree(folder, [](const fs::path& file) {
    struct stat status {};
    lstat(file.c_str(), &status);
    return fmt::format("{} {} {}", status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
  });
}

std::string choice_of_tools() {
  std::string choice;
  for (const char* name : {"PATH", "CC", "CXX", "CPPFLAGS", "CFLAGS", "CXXFLAGS", "LDFLAGS",
                           "MAKEFLAGS", "JAVA_HOME", "GOFLAGS", "RUSTFLAGS"}) {
    choice += variable(name) + '\n';
  }
  return choice;
}

// Closed if somebody else has the folder, or has just removed it.
host::Descriptor try_to_lock(const fs::path& folder) {
  const fs::path path = folder / "lock";
  host::Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
  if (file.is_open() && flock(file.number(), LOCK_EX | LOCK_NB) == 0) {
    return arena::is_at(file, path) ? std::move(file) : host::Descriptor();
  }
  if (errno != EWOULDBLOCK && errno != ENOENT) base::cannot("lock", path);
  return {};
}

}  // namespace

BuildStore::BuildStore() : folder_(store_folder()) {}

base::TemporaryFolder BuildStore::new_sources() const {
  return base::TemporaryFolder("sources-", folder_);
}

KeptBuild BuildStore::build_of(base::TemporaryFolder sources, const std::string& how,
                               const std::function<void(const fs::path&)>& build) const {
  const std::string key = base::digest_text(base::digest(
      digest_of_tree(sources.path(), isolation::file_digest) + choice_of_tools() + how));
  KeptBuild kept;
  const fs::path place = base::claim_name(folder_ / key, [&](const fs::path& name) {
    create_directory(name);
    kept = {name / "files", key, try_to_lock(name)};
    return kept.lock.is_open();
  });
  const fs::path seal = place / "seal";
  if (!exists(seal) || !exists(kept.folder) || base::read_file(seal) != seal_of(kept.folder)) {
    remove(seal);
    base::remove_tree(kept.folder);
    rename(sources.path(), kept.folder);
    sources.keep();
    try {
      build(kept.folder);
    } catch (const std::exception&) {
      base::remove_tree(place);
      throw;
    }
    base::write_atomically(seal, seal_of(kept.folder));
  }
  last_write_time(place, fs::file_time_type::clock::now());
  drop_oldest();
  return kept;
}

void BuildStore::drop_oldest() const {
  std::vector<std::pair<fs::file_time_type, fs::path>> builds;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_)) {
    std::error_code gone;
    if (entry.is_directory(gone)) builds.emplace_back(entry.last_write_time(gone), entry.path());
  }
  std::ranges::sort(builds, std::greater());
  for (std::size_t i = kMostBuilds; i < builds.size(); ++i) {
    const host::Descriptor lock = try_to_lock(builds[i].second);
    if (lock.is_open()) base::remove_tree(builds[i].second);
  }
}

}  // namespace project
