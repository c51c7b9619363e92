#include "referee/serve/folder.h"

#include <algorithm>

#include "base/files.h"
#include "base/text.h"
#include "referee/arena/run.h"
#include "referee/isolation/places.h"
#include "referee/serve/http.h"

namespace serve {

namespace fs = std::filesystem;

Folder::Folder(fs::path given) : given_(std::move(given)) {
  std::error_code error;
  real_ = fs::canonical(given_, error);
  if (error || !is_directory(real_)) base::cannot("serve", given_, error ? error.value() : ENOTDIR);
}

fs::path Folder::find(std::string_view relative) const {
  const fs::path name = fs::path(relative).lexically_normal();
  const bool is_plain = name.is_relative() && std::ranges::count(name, "..") == 0 &&
                        relative.find('\0') == std::string_view::npos;
  fs::path path = given_ == "." && !name.empty() ? name : given_ / name;
  // One answer for all, so that it tells nothing of what lies outside.
  if (!is_plain || !holds(path)) {
    throw Refusal(Status::NotFound, "the served folder has no " + base::excerpt(relative));
  }
  return path;
}

bool Folder::holds(const fs::path& path) const {
  if (!is_inside(path)) return false;
  if (!arena::is_run(path)) return true;
  const fs::path run = is_directory(path) ? path : path.parent_path();
  return std::ranges::all_of(std::array{arena::kPlanFile, arena::kJournalFile}, [&](auto file) {
    std::error_code missing;
    return !exists(run / file, missing) || is_inside(run / file);
  });
}

std::string Folder::name_of(const fs::path& path) const {
  return path.lexically_normal().lexically_relative(given_.lexically_normal()).string();
}

bool Folder::is_inside(const fs::path& path) const {
  std::error_code error;
  const fs::path real = fs::canonical(path, error);
  return !error && isolation::is_within(real.native(), real_.native()) &&
         (is_regular_file(real, error) || is_directory(real, error));
}

}  // namespace serve
