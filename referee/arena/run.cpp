#include "referee/arena/run.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <algorithm>
#include <utility>

#include "base/digest.h"
#include "base/text.h"
#include "referee/host/descriptor.h"

namespace arena {
namespace {

std::filesystem::path folder_of(const std::filesystem::path& path) {
  if (path.filename() != kPlanFile && path.filename() != kJournalFile) return path;
  return path.has_parent_path() ? path.parent_path() : ".";
}

Plan plan_in(const std::filesystem::path& folder) {
  if (!is_run(folder)) {
    throw NotARun(fmt::format("{} is not a run folder: {}", folder.string(),
                              exists(folder) ? "it has no run.json" : "it is not there"));
  }
  return read_plan(base::Document::read(folder / kPlanFile));
}

std::string stamp_of(const Plan& plan) {
  return base::digest_text(
      base::digest(fmt::format("{} {} {} {}", plan.kind, plan.games, plan.group, plan.settings)));
}

}  // namespace

bool is_run(const std::filesystem::path& path) {
  std::error_code unreadable;
  return is_regular_file(folder_of(path) / kPlanFile, unreadable);
}

bool is_being_played(const std::filesystem::path& folder) {
  const host::Descriptor file(
      ::open((folder / kLockFile).c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK));
  struct flock lock {};
  lock.l_type = F_RDLCK;
  return ::fcntl(file.number(), F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

Run::Run(const std::filesystem::path& path)
    : folder_(folder_of(path)), plan_(plan_in(folder_)), stamp_(stamp_of(plan_)) {}

std::filesystem::path Run::game_path(std::string_view subfolder, GameNumber game) const {
  return folder_ / subfolder / fmt::format("game-{}.json", game);
}

std::string Run::source_of(GameNumber game) const {
  return fmt::format("game {} of {}", game, folder_.string());
}

void Run::require_own(GameNumber game, const base::Document& replay) const {
  if (!plan_.holds(game)) {
    disown(replay.root(), fmt::format("is not among the {} games of shard {} in run.json",
                                      plan_.size(), plan_.shard.name()));
  }
  if (check_game_) check_game_(game, replay.root());
}

void Run::admit(const Entry& entry) const {
  if (entry.stamp == stamp_ || std::ranges::count(plan_.earlier_stamps, entry.stamp) > 0) {
    if (plan_.holds(entry.game)) return;
    if (entry.game < 1 || entry.game > plan_.games) throw DamagedEntry("no shard has that game");
  }
  try {
    require_own(entry.game, {entry.replay, source_of(entry.game)});
  } catch (const ForeignGame&) {
    throw;
  } catch (const base::FormatError& error) {
    throw DamagedEntry(error.what());
  }
}

void Run::require_own_journal() const {
  read_journal(journal_path(), [&](const Entry& entry) { admit(entry); });
}

JournalScan Run::read(const EntryVisitor& visit, JournalScan earlier) const {
  GameSet games = std::exchange(earlier.games, {});
  const std::size_t damaged_before = earlier.damaged.size();
  const auto visit_once = [&](const Entry& entry) {
    admit(entry);
    if (!games.contains(entry.game)) visit(entry);
    games.insert(entry.game);
  };
  JournalScan scan = read_journal(journal_path(), visit_once, std::move(earlier));
  scan.games = std::move(games);
  if (scan.damaged.size() > damaged_before) {
    spdlog::warn("{}: line {} is damaged and not counted ({} such in all)",
                 base::printable(journal_path().string()), scan.damaged.front().number,
                 scan.damaged.size());
  }
  return scan;
}

std::string Run::replay(GameNumber game) const {
  std::string found;
  const JournalScan scan = read([&](const Entry& entry) {
    if (entry.game == game) found = entry.replay;
  });
  if (found.empty()) {
    throw std::runtime_error(fmt::format("{} has no game {}: it holds {} of games 1 to {}",
                                         folder_.string(), game, scan.games.size(), plan_.games));
  }
  return found;
}

std::string Run::quick_replay(GameNumber game, std::optional<std::int64_t> offset) const {
  std::optional<Entry> entry =
      offset ? entry_at(journal_path(), *offset) : find_entry(journal_path(), game);
  if (!entry || entry->game != game) return replay(game);
  admit(*entry);
  return std::move(entry->replay);
}

}  // namespace arena
