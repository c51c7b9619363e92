#include "referee/arena/journal.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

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
  const replays::Document head(line.substr(kOpening.size(), close + 1 - kOpening.size()), "");
  if (head.root()["replay_bytes"].json() != line.size() - close - 1) return {};
  return head.root().json();
}

// The same, from a line that an editor or a JSON tool may have laid out afresh.
nlohmann::json head_of_any(std::string_view line) {
  return replays::Document(line, "").root()["run"].json();
}

}  // namespace

Entry make_entry(GameNumber game, const Played& played) {
  std::string line =
      fmt::format(R"({}{{"game":{},"forfeit":{},"summary":{}{}{}}},)", kOpening, game,
                  played.forfeit, played.summary, kLastKey, played.replay.size());
  line.append(played.replay, 1);
  return {game, played.forfeit,
          std::make_shared<const nlohmann::json>(nlohmann::json::parse(played.summary)),
          std::move(line)};
}

std::optional<Entry> parse_entry(std::string line) {
  if (line.ends_with('\r')) line.pop_back();
  try {
    nlohmann::json head = head_of_intact(line);
    if (head.is_null()) head = head_of_any(line);
    if (!head.at("game").is_number_unsigned()) return std::nullopt;
    return Entry{head.at("game"), head.at("forfeit"),
                 std::make_shared<const nlohmann::json>(std::move(head.at("summary"))),
                 std::move(line)};
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  } catch (const replays::FormatError&) {
    return std::nullopt;
  }
}

}  // namespace arena
