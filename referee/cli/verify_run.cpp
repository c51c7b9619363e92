#include "referee/cli/verify_run.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "referee/cli/games.h"

namespace cli {
namespace {

// Reports are made from the summaries alone. One of an earlier release may have fewer keys.
void require_true_summary(const GameSupport& game, const arena::Entry& entry,
                          const base::Document& replay) {
  const arena::Played due = game.summarise(replay);
  const base::Field head = replay.root()["run"];
  const auto compare = [](const base::Field& recorded, const base::Json& value) {
    if (recorded.json() == value) return;
    recorded.fail("differs from the replay" +
                  (value.is_primitive() ? ", which gives " + base::to_line(value) : ""));
  };
  if (due.interrupted) replay.root().fail("was interrupted, and so cannot count");
  compare(head["game"], entry.game);
  compare(head["forfeit"], due.forfeit);
  compare(head["summary"], *entry.summary);
  const base::Json summary = base::Json::parse(due.summary);
  for (const auto& [key, value] : summary.items()) {
    if (entry.summary->contains(key)) compare(head["summary"][key], value);
  }
}

}  // namespace

Verification verify_run(const Games& games, const std::string& path) {
  const arena::Run run = games.open_run(path);
  const auto scoreboard = games.kind_of(run).scoreboard(run);
  Verification found;
  arena::GameSet sound;
  const auto verify_entry = [&](const arena::Entry& entry) {
    try {
      const base::Document replay(entry.replay, run.source_of(entry.game));
      run.require_own(entry.game, replay);
      require_true_summary(games.game_of(run), entry, replay);
    } catch (const base::FormatError& error) {
      found.faults.emplace_back(error.what());
      return;
    }
    if (!sound.contains(entry.game)) count_entry(*scoreboard, entry);
    sound.insert(entry.game);
  };
  const auto note_damage = [&](const std::string& what) {
    found.faults.push_back(fmt::format("{}: {}; `referee resume` plays that game again",
                                       run.journal_path().string(), what));
  };
  try {
    const arena::JournalScan scan = arena::read_journal(run.journal_path(), verify_entry);
    for (const arena::JournalScan::Line& line : scan.damaged) {
      note_damage(fmt::format("line {} is damaged", line.number));
    }
    if (scan.torn) note_damage("the last line is cut short");
  } catch (const base::FormatError& error) {
    found.faults.emplace_back(error.what());
  }
  found.verified = sound.size();
  found.account = fmt::format("{} game{}", sound.size(), sound.size() == 1 ? "" : "s");
  if (sound.size() < run.plan().size() && !scoreboard->decided()) {
    found.account += fmt::format(", of {} planned", run.plan().size());
  }
  return found;
}

}  // namespace cli
