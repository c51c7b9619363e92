#include "referee/arena/run_writer.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <unistd.h>
#include <csignal>
#include <nlohmann/json.hpp>

#include "base/destination.h"
#include "base/files.h"
#include "base/text.h"
#include "referee/host/command.h"
#include "replays/record.h"

namespace arena {
namespace {

// Past a file size limit, a write should fail as on a full disk, not kill the referee. Unlike
// ignoring the signal, a handler does not pass on to the players.
void survive_size_limit() {
  std::signal(SIGXFSZ, [](int) {});
}

bool has_journal_lines(const std::filesystem::path& folder) {
  return exists(folder / kJournalFile) && !is_empty(folder / kJournalFile);
}

// A plan with large settings fits in a file only without its indentation.
std::string readable_text_of(const Plan& plan) {
  std::string text = format_plan(plan);
  if (text.size() > base::kLargestFile) text = base::to_line(base::Json::parse(text)) + '\n';
  base::require_readable(text, std::string(kPlanFile));
  std::ignore = read_plan({text, "cannot write run.json"});
  return text;
}

void require_no_run(const std::filesystem::path& folder) {
  if (!is_run(folder) && !has_journal_lines(folder)) return;
  throw std::runtime_error(fmt::format(
      "{0} holds a run already: finish it with `referee resume {0}`, or choose another folder",
      folder.string()));
}

}  // namespace

host::Descriptor lock_folder(const std::filesystem::path& folder, std::string_view name) {
  host::Descriptor file = open_to_write(folder / name);
  struct flock lock {};
  lock.l_type = F_WRLCK;
  if (::fcntl(file.number(), F_SETLK, &lock) == 0) return file;
  if (errno != EAGAIN && errno != EACCES) base::cannot("lock", folder / name);
  ::fcntl(file.number(), F_GETLK, &lock);
  throw std::runtime_error(fmt::format("{} is in use: another referee (process {}) is writing it",
                                       folder.string(), lock.l_pid));
}

void prepare_folder(const std::filesystem::path& folder) {
  survive_size_limit();
  std::error_code error;
  if (create_directories(folder, error); error) {
    throw std::system_error(error, "cannot make the folder " + folder.string());
  }
  require_no_run(folder);
}

Run create_run(const std::filesystem::path& folder, const Plan& plan) {
  const std::string text = readable_text_of(plan);
  prepare_folder(folder);
  const host::Descriptor lock = lock_folder(folder);
  require_no_run(folder);  // Another referee may have come first.
  base::write_atomically(folder / kPlanFile, text);
  return Run(folder);
}

void write_plan(const std::filesystem::path& folder, const Plan& plan) {
  base::write_atomically(folder / kPlanFile, readable_text_of(plan));
}

bool discard_if_empty(const Run& run) {
  if (has_journal_lines(run.folder())) return false;
  for (const std::string_view name : {kJournalFile, kPlanFile, kLockFile}) {
    remove(run.folder() / name);
  }
  return true;
}

RunWriter::RunWriter(Run run, Scoreboard& scoreboard)
    : run_(std::move(run)),
      scoreboard_(scoreboard),
      lock_(lock_folder(run_.folder())),
      plan_file_(::open((run_.folder() / kPlanFile).c_str(), O_RDONLY | O_CLOEXEC)),
      journal_(run_.journal_path()),
      home_(canonical(run_.folder())) {
  survive_size_limit();
  JournalScan scan = tally(run_, scoreboard_);
  journal_.repair(scan);
  games_ = std::move(scan.games);
}

void RunWriter::append(const Entry& entry) {
  add(entry);
  flush();
}

void RunWriter::add(const Entry& entry, bool has_copy) {
  if (entry.replay.size() > kLongestLine) {
    throw std::runtime_error(run_.source_of(entry.game) + " is too large for a journal");
  }
  count_entry(scoreboard_, entry);
  // First, so that no report can name a file that a crash kept from being written.
  if (entry.forfeit && !has_copy) {
    mend_journal();
    save_apart("forfeits", entry.game, entry.replay);
  }
  (lines_ += entry.replay) += '\n';
  unflushed_.push_back(entry.game);
}

void RunWriter::flush() {
  if (unflushed_.empty()) return;
  const auto forget = [&] {
    lines_.clear();
    unflushed_.clear();
  };
  try {
    mend_journal();
    journal_.append(lines_);
  } catch (...) {
    forget();
    throw;
  }
  for (const GameNumber game : unflushed_) games_.insert(game);
  forget();
}

bool RunWriter::copy_if_forfeit(const Entry& entry) const {
  // With another run.json, the folder may be another run's.
  if (!entry.forfeit || !is_at(plan_file_, run_.folder() / kPlanFile)) return false;
  save_apart("forfeits", entry.game, entry.replay);
  return true;
}

void RunWriter::mend_journal() {
  if (loss_of_home_ || !journal_.seems_intact()) recover();
}

void RunWriter::save_apart(std::string_view subfolder, GameNumber game,
                           const std::string& replay) const {
  base::write_over_own(run_.game_path(subfolder, game), replay + '\n', replays::kAnyReplay);
}

void RunWriter::sync() {
  flush();
  if (loss_of_home_ || !journal_.is_intact() || !has_its_plan()) recover();
  journal_.sync();
}

bool RunWriter::has_its_plan() const {
  try {
    const Run now(run_.folder());
    return now.plan().shard.name() == run_.plan().shard.name() &&
           (now.stamp() == run_.stamp() || first_difference(now.plan(), run_.plan()).empty());
  } catch (const std::runtime_error&) {
    return false;
  }
}

void RunWriter::recover() {
  if (loss_of_home_) std::rethrow_exception(loss_of_home_);
  if (!has_its_plan()) rescue();
  if (!is_at(lock_, run_.folder() / kLockFile)) {
    try {
      lock_ = lock_folder(run_.folder());
    } catch (const std::runtime_error&) {
      rescue();
    }
  }
  const std::filesystem::path aside = journal_.restore();
  spdlog::warn("{} was changed or removed during the run, and is put back with its {} games{}",
               base::printable(run_.journal_path().string()), games_.size(),
               aside.empty() ? "" : "; the changed file is " + base::printable(aside.string()));
}

// The run cannot go on: the folder may have held its players too, and may now be another run's.
void RunWriter::rescue() {
  const std::filesystem::path folder =
      base::claim_name(home_, [](const std::filesystem::path& name) {
        return !exists(symlink_status(name)) && create_directories(name);
      });
  journal_.copy_to(folder / kJournalFile);
  write_plan(folder, run_.plan());
  loss_of_home_ = std::make_exception_ptr(std::runtime_error(fmt::format(
      "{} or its run.json was removed or replaced during the run.\n{} games are saved in {}. Go on "
      "with: referee resume {}",
      run_.folder().string(), games_.size(), folder.string(), host::shell_word(folder.string()))));
  std::rethrow_exception(loss_of_home_);
}

}  // namespace arena
