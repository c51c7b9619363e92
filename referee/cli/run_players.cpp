#include "referee/cli/run_players.h"

#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "referee/host/command.h"

namespace cli {
namespace {

constexpr const char* kIsolationKey = "isolation";

static_assert(isolation::kRunMark == arena::kLockFile);

}  // namespace

void add_players_to_plan(arena::Plan& plan, const isolation::Entrants& entrants,
                         const isolation::Manifest& fixed, const isolation::Settings& settings) {
  for (const std::string& command : entrants.commands) {
    if (!host::names_file(command)) continue;
    const auto program = fixed.used.find(std::filesystem::canonical(command).native());
    if (program != fixed.used.end()) plan.programs[command] = program->second;
  }
  if (settings == isolation::Settings()) return;
  base::Json stored = base::Json::parse(plan.settings);
  stored[kIsolationKey] = to_json(settings);
  plan.settings = base::to_line(stored);
}

isolation::Settings isolation_of(const arena::Plan& plan) {
  const base::Document document = plan.read_settings();
  const auto field = document.root().find(kIsolationKey);
  return field ? isolation::read_settings(*field) : isolation::Settings();
}

isolation::Manifest fix_players(const isolation::Entrants& entrants,
                                const isolation::Settings& settings,
                                const std::filesystem::path& folder) {
  std::ignore = isolation::read_manifest(folder);  // It refuses a file of another kind.
  isolation::Manifest manifest = isolation::survey(entrants);
  if (settings.mode == isolation::Mode::Private)
    take_snapshot(manifest, entrants, canonical(folder));
  for (const std::filesystem::path& file : isolation::program_files(entrants)) manifest.used[file];
  if (entrants.is_referee_one) manifest.referee = isolation::content_digest("/proc/self/exe");
  return manifest;
}

arena::Run enter_directory_of(const Games& games, const arena::Run& run) {
  const std::filesystem::path& directory = run.plan().directory;
  if (std::error_code gone; !is_directory(directory, gone) || equivalent(directory, "."))
    return run;
  const std::filesystem::path folder = absolute(run.folder());
  std::cerr << "Running the players from " << base::printable(directory.string()) << '\n';
  current_path(directory);
  return games.open_run(folder);
}

bool has_other_referee(const isolation::Manifest& manifest) {
  return !manifest.referee.empty() &&
         manifest.referee != isolation::content_digest("/proc/self/exe");
}

void add_programs(isolation::Digests& used, const arena::Plan& plan) {
  for (const auto& [command, digest] : plan.programs) {
    if (host::names_file(command)) used.emplace(std::filesystem::canonical(command), digest);
  }
}

isolation::Manifest recall_players(const arena::Run& run, const isolation::Entrants& entrants,
                                   bool allow_changed) {
  isolation::Manifest old = isolation::read_manifest(run.folder());
  if (!allow_changed && has_other_referee(old)) {
    throw std::runtime_error(isolation::changed_text(kRefereeAsPlayer));
  }
  const bool has_all =
      std::all_of(entrants.commands.begin(), entrants.commands.end(),
                  [&](const std::string& each) { return old.players.contains(each); });
  if (!allow_changed && has_all && isolation::is_there(old.store)) {
    if (!old.places.empty()) {
      std::cerr << "Playing the players as they were "
                << (run.plan().earlier_stamps.empty() ? "when the run began\n"
                                                      : "at the latest `referee add`\n");
    }
    return old;
  }
  isolation::remove_copies(run.folder());
  isolation::Manifest manifest = fix_players(entrants, isolation_of(run.plan()), run.folder());
  if (allow_changed) return manifest;
  add_programs(old.used, run.plan());
  for (const auto& [file, digest] : old.used) manifest.used[file] = digest;
  return manifest;
}

isolation::Manifest players_of_all(std::span<const arena::Run> runs,
                                   const std::filesystem::path& merged, bool allow_changed) {
  // Each shard's paths start from its own directory.
  isolation::Manifest all = isolation::read_manifest(merged, ".");
  for (const arena::Run& run : runs) {
    const std::string different = join(all, isolation::read_manifest(run.folder(), "."));
    if (different.empty() || allow_changed) continue;
    throw std::runtime_error("cannot merge " + run.folder().string() +
                             " with the others: they were played by different files " +
                             base::printable(different) +
                             "; if those are builds of one player, give --allow-changed");
  }
  return all;
}

}  // namespace cli
