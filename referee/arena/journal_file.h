// games.jsonl, open for writing. While it is, a spare copy with no name has every line too, so that
// no game is lost if the journal is saved over, cut short or removed.
#pragma once

#include <sys/stat.h>

#include <filesystem>
#include <future>
#include <string>

#include "referee/arena/journal_reader.h"
#include "referee/host/descriptor.h"

namespace arena {

// Makes the file if need be.
[[nodiscard]] host::Descriptor open_to_write(const std::filesystem::path& path);
// Whether `path` still names the open file.
[[nodiscard]] bool is_at(const host::Descriptor& file, const std::filesystem::path& path);

class JournalFile {
 public:
  explicit JournalFile(std::filesystem::path path);

  // Comes first, with a scan taken since the file was opened. It moves each damaged line to a
  // file of its own.
  void repair(const JournalScan& scan);

  // Appends whole lines. If the disk refuses, the journal is left as it was and this throws.
  void append(std::string_view lines);
  // Returns once the disk has all that was appended.
  void sync();

  // Whether nobody else has changed it: at a glance, and byte for byte since the last such look.
  [[nodiscard]] bool seems_intact() const;
  [[nodiscard]] bool is_intact();

  // These throw if the disk had no room for the spare copy.
  // Puts the journal back. Returns where it has moved what was in its place, if anything was.
  std::filesystem::path restore();
  void copy_to(const std::filesystem::path& path);

 private:
  void set_aside(const JournalScan::Line& line) const;
  void make_spare();
  // Has the disk work meanwhile, so that little is left for sync() to wait for.
  void begin_sync();
  void await_sync();
  void pass_on_tail();
  void await_block();
  // Leaves nothing in memory. Returns whether there is a spare.
  bool complete_spare();
  void require_spare();

  std::filesystem::path path_;
  host::Descriptor file_;
  host::Descriptor spare_;
  struct stat opened_ {};
  std::int64_t length_ = 0;
  std::int64_t compared_ = 0;
  // The spare ends with its process anyway, so its last lines can wait in memory, and then be
  // written as one block by another thread.
  std::string tail_;
  std::string block_;
  std::int64_t length_at_sync_ = 0;
  int sync_error_ = 0;
  // Last, since their threads use the others.
  std::future<bool> block_is_written_;
  std::future<int> sync_result_;
};

}  // namespace arena
