#include "referee/arena/journal_file.h"

#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <algorithm>
#include <atomic>
#include <chrono>

#include "base/files.h"
#include "base/text.h"
#include "base/workers.h"
#include "player/cores.h"

namespace arena {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t kCopyBlock = 65536;
constexpr std::size_t kSpareBlock = 512 << 10;
constexpr std::int64_t kBetweenSyncs = 4 << 20;
// Less than this is not worth a thread.
constexpr std::int64_t kComparedByOneThread = 4 << 20;

// Fewer bytes if the file has no more, or cannot be read.
std::string read_at(const host::Descriptor& file, std::int64_t offset, std::int64_t length) {
  std::string bytes(length, '\0');
  bytes.resize(std::max<ssize_t>(::pread(file.number(), bytes.data(), length, offset), 0));
  return bytes;
}

bool write_at(const host::Descriptor& file, std::int64_t offset, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::pwrite(file.number(), bytes.data(), bytes.size(), offset);
    if (written < 0 && errno == EINTR) continue;
    if (written < 0) return false;
    bytes.remove_prefix(written);
    offset += written;
  }
  return true;
}

bool copy_start(const host::Descriptor& from, const host::Descriptor& to, std::int64_t length) {
  for (std::int64_t offset = 0; offset < length;) {
    const std::string block = read_at(from, offset, std::min(kCopyBlock, length - offset));
    if (block.empty() || !write_at(to, offset, block)) return false;
    offset += std::ssize(block);
  }
  return true;
}

bool have_same_bytes(const host::Descriptor& one, const host::Descriptor& other, std::int64_t start,
                     std::int64_t end) {
  std::atomic<bool> same = true;
  const auto threads =
      std::clamp<std::int64_t>((end - start) / kComparedByOneThread, 1, player::usable_cores());
  const std::int64_t blocks = std::max<std::int64_t>(end - start + kCopyBlock - 1, 0) / kCopyBlock;
  base::Workers(static_cast<int>(threads)).for_each(blocks, [&](std::size_t block, int /*worker*/) {
    const std::int64_t offset = start + static_cast<std::int64_t>(block) * kCopyBlock;
    if (same && read_at(one, offset, kCopyBlock) != read_at(other, offset, kCopyBlock))
      same = false;
  });
  return same;
}

struct stat status_of(const host::Descriptor& file) {
  struct stat status {};
  ::fstat(file.number(), &status);
  return status;
}

bool is_same_file(const struct stat& one, const struct stat& other) {
  return one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

}  // namespace

host::Descriptor open_to_write(const fs::path& path) {
  const int descriptor = ::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (descriptor < 0) base::cannot("open", path);
  return host::Descriptor(descriptor);
}

bool is_at(const host::Descriptor& file, const fs::path& path) {
  struct stat named {};
  return ::stat(path.c_str(), &named) == 0 && is_same_file(named, status_of(file));
}

JournalFile::JournalFile(fs::path path)
    : path_(std::move(path)),
      file_(open_to_write(path_)),
      opened_(status_of(file_)),
      length_(opened_.st_size) {}

void JournalFile::repair(const JournalScan& scan) {
  const timespec changed = status_of(file_).st_mtim;
  if (!seems_intact() || changed.tv_sec != opened_.st_mtim.tv_sec ||
      changed.tv_nsec != opened_.st_mtim.tv_nsec) {
    throw std::runtime_error(path_.string() + " was changed while it was being read: try again");
  }
  for (const JournalScan::Line& line : scan.damaged) {
    set_aside(line);
    if (!write_at(file_, line.offset, std::string(line.length, ' '))) base::cannot("write", path_);
  }
  length_ = scan.length;
  if (scan.torn) {
    set_aside(*scan.torn);
    if (::ftruncate(file_.number(), length_) != 0) base::cannot("cut", path_);
  }
  if (length_ > 0 && read_at(file_, length_ - 1, 1) != "\n") append("\n");
  make_spare();
}

void JournalFile::set_aside(const JournalScan::Line& line) const {
  const std::string bytes = read_at(file_, line.offset, line.length);
  if (std::ssize(bytes) != line.length) base::cannot("read", path_);
  const fs::path kept =
      base::write_new(path_.parent_path() / fmt::format("damaged-line-{}.txt", line.number), bytes);
  spdlog::warn("moved the damaged line to {}", base::printable(kept.string()));
}

void JournalFile::make_spare() {
  std::string name = path_.parent_path() / ".spare-XXXXXX";
  spare_ = host::Descriptor(::mkostemp(name.data(), O_CLOEXEC));
  if (!spare_.is_open()) return;
  ::unlink(name.c_str());
  if (!copy_start(file_, spare_, length_)) spare_.close();
}

void JournalFile::append(std::string_view lines) {
  // On a full disk, the games have more need of the room than their copies have.
  while (!write_at(file_, length_, lines)) {
    const int cause = errno;
    if (!spare_.is_open()) {
      std::ignore = ::ftruncate(file_.number(), length_);
      base::cannot("write", path_, cause);
    }
    await_block();
    spare_.close();
  }
  length_ += std::ssize(lines);
  if (length_ - length_at_sync_ >= kBetweenSyncs) begin_sync();
  if (!spare_.is_open()) return;
  tail_ += lines;
  if (tail_.size() >= kSpareBlock) pass_on_tail();
}

void JournalFile::pass_on_tail() {
  await_block();
  if (!spare_.is_open()) return;
  block_.swap(tail_);
  tail_.clear();
  block_is_written_ = std::async(
      [this, offset = length_ - std::ssize(block_)] { return write_at(spare_, offset, block_); });
}

void JournalFile::await_block() {
  if (block_is_written_.valid() && !block_is_written_.get()) spare_.close();
}

bool JournalFile::complete_spare() {
  await_block();
  if (spare_.is_open() && !write_at(spare_, length_ - std::ssize(tail_), tail_)) spare_.close();
  tail_.clear();
  return spare_.is_open();
}

void JournalFile::begin_sync() {
  using namespace std::chrono_literals;
  if (sync_result_.valid() && sync_result_.wait_for(0s) == std::future_status::timeout) return;
  await_sync();
  length_at_sync_ = length_;
  sync_result_ = std::async([this] { return ::fdatasync(file_.number()) == 0 ? 0 : errno; });
}

// The system tells of a failure only once, so it is kept.
void JournalFile::await_sync() {
  const int error = sync_result_.valid() ? sync_result_.get() : 0;
  if (error != 0) sync_error_ = error;
}

void JournalFile::sync() {
  await_sync();
  if (sync_error_ != 0) base::cannot("write", path_, sync_error_);
  if (::fdatasync(file_.number()) != 0) base::cannot("write", path_);
}

bool JournalFile::seems_intact() const {
  struct stat now {};
  return ::stat(path_.c_str(), &now) == 0 && is_same_file(now, opened_) && now.st_size == length_;
}

bool JournalFile::is_intact() {
  begin_sync();
  if (complete_spare() && !have_same_bytes(file_, spare_, compared_, length_)) return false;
  compared_ = length_;
  return seems_intact();
}

void JournalFile::require_spare() {
  if (complete_spare()) return;
  throw std::runtime_error(path_.string() +
                           " was changed or removed during the run, and the disk had no room for a "
                           "copy. `referee resume` plays the games that it now lacks.");
}

fs::path JournalFile::restore() {
  require_spare();
  fs::path aside;
  if (exists(symlink_status(path_))) {
    aside = base::claim_name(path_.parent_path() / "games-edited.jsonl",
                             [](const fs::path& name) { return !exists(symlink_status(name)); });
    rename(path_, aside);
  }
  await_sync();
  file_ = open_to_write(path_);
  opened_ = status_of(file_);
  compared_ = 0;
  if (!copy_start(spare_, file_, length_)) base::cannot("write", path_);
  return aside;
}

void JournalFile::copy_to(const fs::path& path) {
  require_spare();
  const host::Descriptor copy = open_to_write(path);
  if (!copy_start(spare_, copy, length_) || ::fdatasync(copy.number()) != 0) {
    base::cannot("write", path);
  }
}

}  // namespace arena
