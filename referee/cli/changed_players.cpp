#include "referee/cli/changed_players.h"

#include "referee/cli/run_players.h"
#include "referee/project/project.h"

namespace cli {
namespace {

// Those whose program it is, or else those in whose folder it lies.
std::set<int> owners_of(const std::string& file, const isolation::Manifest& manifest,
                        const std::vector<NamedPlayer>& players) {
  std::set<int> of_program;
  std::set<int> of_folder;
  for (int i = 0; i < std::ssize(players); ++i) {
    const std::string& spec = players[i].spec;
    for (const auto& [name, path] : manifest.files) {
      if (path == file && spec.find(name) != std::string::npos) of_program.insert(i);
    }
    const auto found = manifest.players.find(spec.substr(project::dialect_prefix(spec).size()));
    if (found == manifest.players.end()) continue;
    if (found->second.program == file) of_program.insert(i);
    for (const std::string& folder : found->second.folders) {
      if (isolation::is_within(file, folder)) of_folder.insert(i);
    }
  }
  return of_program.empty() ? of_folder : of_program;
}

}  // namespace

PlayerChanges changes_in(const arena::Run& run, const isolation::Entrants& entrants,
                         const std::vector<NamedPlayer>& players, const std::set<int>& leaving) {
  isolation::Manifest old = isolation::read_manifest(run.folder());
  // A merged run does not say whose each folder is.
  isolation::Manifest now = isolation::survey(entrants);
  old.players.merge(now.players);
  old.files.merge(now.files);
  add_programs(old.used, run.plan());

  PlayerChanges changes;
  if (has_other_referee(old)) changes.of_nobody = kRefereeAsPlayer;
  for (const auto& [file, digest] : old.used) {
    std::set<int> owners = owners_of(file, old, players);
    if (std::erase_if(owners, [&](int owner) { return leaving.contains(owner); }) > 0 &&
        owners.empty()) {
      continue;
    }
    if (isolation::file_digest(file) == digest) {
      changes.unchanged.emplace(file, digest);
      continue;
    }
    if (owners.empty()) changes.of_nobody = isolation::shown(file);
    for (const int owner : owners) changes.changed.emplace(owner, isolation::shown(file));
  }
  return changes;
}

}  // namespace cli
