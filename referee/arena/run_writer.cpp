#include "referee/arena/run_writer.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <unistd.h>
#include <csignal>

#include "replays/files.h"

namespace arena {
namespace {

constexpr std::string_view kLockFile = "run.lock";

[[noreturn]] void fail_on(std::string_view action, const std::filesystem::path& path) {
  const int cause = errno;
  throw std::system_error(cause, std::generic_category(),
                          fmt::format("cannot {} {}", action, path.string()));
}

host::Descriptor open_to_write(const std::filesystem::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (descriptor < 0) fail_on("open", path);
  return host::Descriptor(descriptor);
}

// A POSIX record lock: it works over NFS, no child inherits it, and it ends with its process.
host::Descriptor lock_folder(const std::filesystem::path& folder) {
  host::Descriptor file = open_to_write(folder / kLockFile);
  struct flock lock {};
  lock.l_type = F_WRLCK;
  if (::fcntl(file.number(), F_SETLK, &lock) == 0) return file;
  if (errno != EAGAIN && errno != EACCES) fail_on("lock", folder / kLockFile);
  ::fcntl(file.number(), F_GETLK, &lock);
  throw std::runtime_error(fmt::format("{} is in use: another referee (process {}) is writing it",
                                       folder.string(), lock.l_pid));
}

// Past a file size limit, a write should fail as on a full disk, not kill the referee. Unlike
// ignoring the signal, a handler does not pass on to the players.
void survive_size_limit() {
  std::signal(SIGXFSZ, [](int) {});
}

bool has_journal_lines(const std::filesystem::path& folder) {
  return exists(folder / kJournalFile) && !is_empty(folder / kJournalFile);
}

}  // namespace

Run create_run(const std::filesystem::path& folder, const Plan& plan) {
  survive_size_limit();
  std::error_code error;
  if (create_directories(folder, error); error) {
    throw std::system_error(error, "cannot make the folder " + folder.string());
  }
  const host::Descriptor lock = lock_folder(folder);
  if (is_run(folder) || has_journal_lines(folder)) {
    throw std::runtime_error(fmt::format(
        "{0} holds a run already: finish it with `referee resume {0}`, or choose another folder",
        folder.string()));
  }
  replays::write_atomically(folder / kPlanFile, format_plan(plan));
  return Run(folder);
}

void discard_if_empty(const Run& run) {
  if (has_journal_lines(run.folder())) return;
  for (const std::string_view name : {kJournalFile, kPlanFile, kLockFile}) {
    remove(run.folder() / name);
  }
}

RunWriter::RunWriter(Run run, Scoreboard& scoreboard)
    : run_(std::move(run)),
      scoreboard_(scoreboard),
      lock_(lock_folder(run_.folder())),
      journal_(open_to_write(run_.journal_path())) {
  survive_size_limit();
  Census census = tally(run_, scoreboard_);
  repair(census);
  games_ = std::move(census.games);
}

void RunWriter::repair(const Census& census) {
  const auto read_at = [&](std::int64_t offset, std::int64_t length) {
    std::string bytes(length, '\0');
    if (::pread(journal_.number(), bytes.data(), length, offset) != length) {
      fail_on("read", run_.journal_path());
    }
    return bytes;
  };
  // A damaged line may still be of use to someone, so it moves to a file and leaves a blank.
  for (const Census::Line& line : census.damaged) {
    const auto path = run_.folder() / fmt::format("damaged-line-{}.txt", line.number);
    replays::write_atomically(path, read_at(line.offset, line.length));
    write_at(line.offset, std::string(line.length, ' '));
    spdlog::warn("moved the damaged line to {}", path.string());
  }
  length_ = census.length;
  if (census.torn && ::ftruncate(journal_.number(), length_) != 0)
    fail_on("cut", run_.journal_path());
  if (length_ > 0 && read_at(length_ - 1, 1) != "\n") write_at(length_++, "\n");
}

void RunWriter::write_at(std::int64_t offset, std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t written = ::pwrite(journal_.number(), bytes.data(), bytes.size(), offset);
    if (written < 0 && errno == EINTR) continue;
    if (written < 0) fail_on("write", run_.journal_path());
    bytes.remove_prefix(written);
    offset += written;
  }
}

void RunWriter::append(const Entry& entry) {
  count_entry(scoreboard_, entry);
  // First, so that no report can name a file that a crash kept from being written.
  if (entry.forfeit) save_apart("forfeits", entry.game, entry.replay);
  try {
    write_at(length_, entry.replay + '\n');
  } catch (const std::system_error&) {
    std::error_code left_for_resume;
    resize_file(run_.journal_path(), length_, left_for_resume);
    throw;
  }
  length_ += static_cast<std::int64_t>(entry.replay.size()) + 1;
  games_.insert(entry.game);
}

void RunWriter::save_apart(std::string_view subfolder, GameNumber game,
                           const std::string& replay) const {
  create_directory(run_.folder() / subfolder);
  replays::write_atomically(run_.game_path(subfolder, game), replay + '\n');
}

void RunWriter::sync() const {
  if (::fdatasync(journal_.number()) != 0) fail_on("write", run_.journal_path());
}

}  // namespace arena
