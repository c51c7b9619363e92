#include "referee/serve/contents.h"

#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <deque>
#include <nlohmann/json.hpp>

#include "base/files.h"
#include "referee/arena/run.h"

namespace serve {
namespace {

bool may_be_replay(const std::filesystem::path& file) {
  constexpr std::size_t kBytesRead = 4096;
  const std::string start = base::first_bytes(file, kBytesRead);
  return start.find(R"("game")") != std::string::npos ||
         (start.size() < kBytesRead && !nlohmann::json::accept(start));
}

}  // namespace

FileStamp FileStamp::of(const std::filesystem::path& file) {
  struct stat facts {};
  if (::stat(file.c_str(), &facts) != 0) return {};
  return {facts.st_size, facts.st_mtim.tv_sec * 1'000'000'000 + facts.st_mtim.tv_nsec};
}

std::string FileStamp::text() const { return fmt::format("{}-{}", bytes, modified_ns); }

Item Item::at(const Folder& folder, const std::filesystem::path& path) {
  constexpr std::int64_t kNanosecondsInMs = 1'000'000;
  if (std::error_code unreadable; !is_directory(path, unreadable)) {
    const FileStamp stamp = FileStamp::of(path);
    return {folder.name_of(path), false, stamp.modified_ns / kNanosecondsInMs, stamp.text()};
  }
  const FileStamp plan = FileStamp::of(path / arena::kPlanFile);
  const FileStamp journal = FileStamp::of(path / arena::kJournalFile);
  return {folder.name_of(path), true,
          std::max(plan.modified_ns, journal.modified_ns) / kNanosecondsInMs,
          fmt::format("{}-{}-{}", plan.text(), journal.text(), arena::is_being_played(path))};
}

Contents contents_of(const Folder& folder) {
  namespace fs = std::filesystem;
  Contents contents;
  std::size_t names = 0;
  const auto add = [&](const fs::path& path) { contents.items.push_back(Item::at(folder, path)); };
  for (std::deque<fs::path> waiting{folder.path()}; !waiting.empty(); waiting.pop_front()) {
    const fs::path here = waiting.front();
    if (arena::is_run(here)) {
      if (folder.holds(here)) add(here);
      continue;
    }
    // What cannot be read, or is removed meanwhile, is passed over.
    std::error_code failed;
    for (fs::directory_iterator next(here, failed);
         contents.is_whole && next != fs::directory_iterator(); next.increment(failed)) {
      contents.is_whole = ++names <= kMostNamesSearched;
      const fs::path& path = next->path();
      if (path.filename().native().starts_with('.')) continue;
      if (next->is_directory(failed)) {
        if (!next->is_symlink(failed)) waiting.push_back(path);
      } else if (path.extension() == ".json" && folder.holds(path) && may_be_replay(path)) {
        add(path);
      }
    }
  }
  std::sort(contents.items.begin(), contents.items.end(), [](const Item& one, const Item& other) {
    return std::tie(other.modified_ms, one.name) < std::tie(one.modified_ms, other.name);
  });
  return contents;
}

}  // namespace serve
