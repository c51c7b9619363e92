#include "referee/arena/journal.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/files.h"

namespace arena {
namespace {

constexpr std::string_view kOpening = R"({"run":)";
constexpr std::string_view kLastKey = R"(,"replay_bytes":)";

// The "run" object of a line that is as long as it was when written. Taking the rest on trust makes
// reading a run many times quicker than parsing its replays.
nlohmann::json head_of_intact(std::string_view line) {
  const std::size_t close = line.find('}', line.find(kLastKey));
  if (!line.starts_with(kOpening) || !line.ends_with('}') || close == std::string_view::npos ||
      line.find('\0') != std::string_view::npos) {
    return {};
  }
  const base::Document head(line.substr(kOpening.size(), close + 1 - kOpening.size()), "");
  const nlohmann::json& tree = head.root().json(base::kMostValuesInItem);
  return tree.at("replay_bytes") == line.size() - close - 1 ? tree : nlohmann::json();
}

// The same, from a line that an editor or a JSON tool may have laid out afresh.
nlohmann::json head_of_any(std::string_view line) {
  return base::Document(line, "").root()["run"].json(base::kMostValuesInItem);
}

}  // namespace

std::string opening_of(GameNumber game) { return fmt::format(R"({}{{"game":{},)", kOpening, game); }

Entry make_entry(GameNumber game, const Played& played, const std::string& stamp) {
  std::string line =
      fmt::format(R"({}"plan":"{}","forfeit":{},"summary":{}{}{}}},)", opening_of(game), stamp,
                  played.forfeit, played.summary, kLastKey, played.replay.size());
  line.append(played.replay, 1);
  return {game, played.forfeit,
          std::make_shared<const nlohmann::json>(nlohmann::json::parse(played.summary)),
          std::move(line), stamp};
}

std::optional<Entry> parse_entry(std::string& line) {
  // Journals that were joined may have one before any line.
  if (line.starts_with(base::kByteOrderMark)) line.erase(0, base::kByteOrderMark.size());
  try {
    nlohmann::json head = head_of_intact(line);
    const bool is_intact = !head.is_null();
    if (!is_intact) head = head_of_any(line);
    const std::string source;
    Entry entry{base::Field(head, source)["game"].integer(0, INT64_MAX),
                head.at("forfeit"),
                std::make_shared<const nlohmann::json>(std::move(head.at("summary"))),
                {},
                is_intact ? head.value("plan", "") : ""};
    entry.replay = std::move(line);
    return entry;
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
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
