#include "referee/arena/journal_reader.h"

#include <fmt/core.h>
#include <fstream>
#include <utility>

#include "base/files.h"

namespace arena {
namespace {

// Past so many damaged lines, there must be more sound ones.
constexpr std::size_t kDamageWithoutDoubt = 20;

class LineReader {
 public:
  LineReader(const std::filesystem::path& path, std::int64_t offset)
      : path_(path), file_(path, std::ios::binary), offset_(offset) {
    if (!file_) base::cannot("read", path_);
    if (offset > 0) file_.seekg(offset);
    if (peek().starts_with(base::kByteOrderMark)) skip(base::kByteOrderMark.size());
  }

  // Some of what comes next. Empty only at the end.
  std::string_view peek() {
    if (!rest_.empty()) return rest_;
    file_.read(block_.data(), std::ssize(block_));
    if (file_.bad()) base::cannot("read", path_);
    return rest_ = {block_.data(), static_cast<std::size_t>(file_.gcount())};
  }

  // Returns whether the line has an end.
  bool read(std::string& line) {
    for (line.clear(); !peek().empty();) {
      std::string_view text = rest_.substr(0, rest_.find('\n'));
      text = text.substr(0, text.find('\r'));
      if (line.size() + text.size() > kLongestLine) {
        throw base::FormatError(path_.string() +
                                " has a line of more than 256 MiB, which no game takes");
      }
      line += text;
      skip(text.size());
      if (rest_.empty()) continue;
      const char end = rest_.front();
      skip(1);
      if (end == '\r' && peek().starts_with('\n')) skip(1);
      return true;
    }
    return false;
  }

  [[nodiscard]] std::int64_t offset() const { return offset_; }

 private:
  void skip(std::size_t bytes) {
    rest_.remove_prefix(bytes);
    offset_ += static_cast<std::int64_t>(bytes);
  }

  const std::filesystem::path& path_;
  std::ifstream file_;
  std::string block_ = std::string(65536, '\0');
  std::string_view rest_;
  std::int64_t offset_;
};

[[noreturn]] void refuse_layout(const std::filesystem::path& path, std::string_view state,
                                std::string_view cure) {
  throw base::FormatError(fmt::format(
      "{} {}, but a journal is UTF-8 with one game on each line. It is left as it is. {}",
      path.string(), state, cure));
}

[[noreturn]] void refuse_with_command(const std::filesystem::path& path, std::string_view state,
                                      std::string_view command) {
  refuse_layout(path, state,
                fmt::format("Put the output of `{} games.jsonl` in its place.", command));
}

void require_plain_start(const std::filesystem::path& path, std::string_view start) {
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
    refuse_with_command(path, "is in UTF-16", "iconv -f UTF-16 -t UTF-8");
  }
  const std::size_t first = start.find_first_not_of(" \t\r\n");
  if (first != std::string_view::npos && start[first] == '[') {
    refuse_with_command(path, "is a JSON array", "jq -c '.[]'");
  }
}

bool is_taken(std::string& line, std::int64_t offset, const EntryVisitor& visit) {
  std::optional<Entry> entry = parse_entry(line);
  if (!entry) return false;
  entry->offset = offset;
  try {
    visit(*entry);
    return true;
  } catch (const DamagedEntry&) {
    line = std::move(entry->replay);
    return false;
  }
}

}  // namespace

JournalScan read_journal(const std::filesystem::path& path, const EntryVisitor& visit,
                         JournalScan scan) {
  scan.torn.reset();
  if (!exists(path)) return scan;
  LineReader reader(path, scan.length);
  if (scan.length == 0) require_plain_start(path, reader.peek());
  bool has_strange_line = false;
  std::string line;
  while (!scan.torn && !reader.peek().empty()) {
    const std::int64_t number = scan.lines + 1;
    const std::int64_t offset = reader.offset();
    const bool has_end = reader.read(line);
    if (has_end) ++scan.lines;
    const std::size_t first = line.find_first_not_of(" \t");
    if (first == std::string::npos) continue;
    const JournalScan::Line place{number, offset, std::ssize(line)};
    if (is_taken(line, offset, visit)) {
      ++scan.sound;
      continue;
    }
    if (has_end && line[first] == '{' && line.find_last_not_of(" \t") == first) {
      refuse_with_command(path, fmt::format("is indented from line {}", number), "jq -c .");
    }
    has_strange_line |= !is_remains_of_entry(line);
    if (has_end) scan.damaged.push_back(place);
    if (!has_end) scan.torn = place;
    if (scan.damaged.size() > std::max(scan.sound, kDamageWithoutDoubt)) {
      refuse_layout(path, fmt::format("has more other lines than games, up to line {}", number),
                    "Take those lines out, or put the right file in its place.");
    }
  }
  if (scan.sound == 0 && has_strange_line) {
    refuse_layout(path, "has no line that is one game",
                  "Put the right file in its place, or move it away to start again.");
  }
  scan.length = scan.torn ? scan.torn->offset : reader.offset();
  return scan;
}

std::optional<Entry> entry_at(const std::filesystem::path& path, std::int64_t offset) {
  if (!exists(path)) return std::nullopt;
  std::string line;
  LineReader(path, offset).read(line);
  return parse_entry(line);
}

std::optional<Entry> find_entry(const std::filesystem::path& path, GameNumber game) {
  if (!exists(path)) return std::nullopt;
  const std::string opening = opening_of(game);
  LineReader reader(path, 0);
  for (std::string line; !reader.peek().empty();) {
    reader.read(line);
    if (!line.starts_with(opening)) continue;
    if (std::optional<Entry> entry = parse_entry(line)) return entry;
  }
  return std::nullopt;
}

}  // namespace arena
