#include "referee/cli/output.h"

#include <spdlog/spdlog.h>

#include "base/json.h"
#include "base/text.h"
#include "referee/arena/run.h"
#include "referee/isolation/manifest.h"

namespace cli {
namespace {

namespace fs = std::filesystem;

// The names that a run has for itself, whether or not they are taken yet.
void require_outside_records(const fs::path& chosen, const fs::path& file) {
  const fs::path name = file.filename();
  if (name == arena::kPlanFile || name == arena::kJournalFile) {
    throw std::invalid_argument(chosen.string() + " would replace a run's " + name.string() +
                                ", or be taken for one: choose another name");
  }
  for (fs::path path = file; path.has_relative_path(); path = path.parent_path()) {
    const fs::path part = path.filename();
    const bool holds_replays = part == "forfeits" || part == "interrupted";
    const bool is_reserved = part == arena::kLockFile || part == isolation::kManifestFile ||
                             part.native().starts_with(isolation::kStorePrefix) ||
                             (holds_replays && file.extension() != ".html");
    if (is_reserved && arena::is_run(path.parent_path())) {
      throw std::invalid_argument(chosen.string() + " would replace or join the run's own " +
                                  part.string() + ": choose another place");
    }
  }
}

// As it will be once it is there.
fs::path full_path(const fs::path& path) {
  std::error_code unreachable;
  return weakly_canonical(absolute(path), unreachable);
}

base::Destination destination_for(const fs::path& chosen, const base::OutputKind& kind) {
  require_outside_records(chosen, full_path(chosen));
  base::Destination destination(chosen, kind);
  // Only now is it known where a link leads that has no file yet.
  if (!destination.file().empty()) require_outside_records(chosen, full_path(destination.file()));
  return destination;
}

}  // namespace

Output::Output(const std::string& chosen, const base::OutputKind& kind, std::string_view stem)
    : chosen_(chosen),
      destination_(chosen.empty() ? base::Destination(stem) : destination_for(chosen, kind)) {}

void Output::require_apart_from(const fs::path& other, std::string_view role) const {
  const fs::path& file = destination_.file();
  if (other.empty() || file.empty() || full_path(file) != full_path(other)) return;
  throw std::invalid_argument(chosen_ + " is also " + std::string(role) +
                              ", and the output would replace it: choose another name");
}

std::string Output::save(std::string_view content) const {
  std::string path = destination_.save(content);
  if (!chosen_.empty() && path != chosen_) {
    spdlog::warn("another file has become {} meanwhile, so this went to {}",
                 base::printable(chosen_), base::printable(path));
  }
  return path;
}

std::string Output::save_json(std::string_view content) const {
  base::require_readable(content, chosen_.empty() ? destination_.file().string() : chosen_);
  return save(content);
}

}  // namespace cli
