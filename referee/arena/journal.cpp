#include "referee/arena/journal.h"

#include <fmt/core.h>

#include "base/files.h"

namespace arena {
namespace {

constexpr std::string_view kOpening = R"({"run":)";
constexpr std::string_view kLastKey = R"(,"replay_bytes":)";

// The "run" object of a line that is as long as it was when written. Taking the rest on trust makes
// reading a run many times quicker than parsing its replays.
std::optional<base::Document> head_of_intact(std::string_view line) {
  const std::size_t close = line.find('}', line.find(kLastKey));
  if (!line.starts_with(kOpening) || !line.ends_with('}') || close == std::string_view::npos ||
      line.find('\0') != std::string_view::npos) {
    return std::nullopt;
  }
  base::Document head(line.substr(kOpening.size(), close + 1 - kOpening.size()), "");
  if (head.root()["replay_bytes"].seed() != line.size() - close - 1) return std::nullopt;
  return head;
}

std::shared_ptr<const base::Field> shared(const base::Document& document, const base::Field& part) {
  const auto both = std::make_shared<std::pair<base::Document, base::Field>>(document, part);
  return {both, &both->second};
}

}  // namespace

std::string opening_of(GameNumber game) { return fmt::format(R"({}{{"game":{},)", kOpening, game); }

Entry make_entry(GameNumber game, const Played& played, const std::string& stamp) {
  std::string line =
      fmt::format(R"({}"plan":"{}","forfeit":{},"summary":{}{}{}}},)", opening_of(game), stamp,
                  played.forfeit, played.summary, kLastKey, played.replay.size());
  line.append(played.replay, 1);
  const base::Document summary(played.summary, "a game's summary");
  return {game, played.forfeit, shared(summary, summary.root()), std::move(line), stamp};
}

std::optional<Entry> parse_entry(std::string& line) {
  // Journals that were joined may have one before any line.
  if (line.starts_with(base::kByteOrderMark)) line.erase(0, base::kByteOrderMark.size());
  try {
    // An editor or a JSON tool may have laid the line out afresh.
    const std::optional<base::Document> intact = head_of_intact(line);
    const base::Document parsed = intact ? *intact : base::Document(line, "");
    const base::Field head = intact ? parsed.root() : parsed.root()["run"];
    Entry entry{head["game"].integer(0, INT64_MAX),
                head["forfeit"].boolean(),
                shared(parsed, head["summary"]),
                {}};
    if (const auto stamp = head.find("plan"); stamp && intact) entry.stamp = stamp->text();
    entry.replay = std::move(line);
    return entry;
  } catch (const base::FormatError&) {
    return std::nullopt;
  }
}

bool is_remains_of_entry(std::string_view line) {
  const std::string_view start = line.substr(0, std::min(line.find('\0'), kOpening.size()));
  const bool is_wide_text = line.find(std::string_view("r\0u\0n", 5)) != std::string_view::npos;
  return kOpening.starts_with(start) && !is_wide_text &&
         line.find(kLastKey) == line.rfind(kLastKey);
}

}  // namespace arena
