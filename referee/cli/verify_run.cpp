#include "referee/cli/verify_run.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/ordered_work.h"
#include "player/cores.h"
#include "referee/cli/games.h"

namespace cli {
namespace {

constexpr std::size_t kBatchBytes = 256 << 10;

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
  const std::string counted = entry.summary->line();
  if (head["summary"].line() != counted) head["summary"].fail("differs from the replay");
  if (counted == due.summary) return;
  const base::Json summary = base::Json::parse(due.summary);
  const std::vector<std::string_view> keys = entry.summary->keys();
  for (const auto& [key, value] : summary.items()) {
    if (std::ranges::count(keys, key) > 0) compare(head["summary"][key], value);
  }
}

std::string damage_text(const arena::Run& run, const std::string& what) {
  return fmt::format("{}: {}; `referee resume` plays that game again", run.journal_path().string(),
                     what);
}

// Empty if the game is sound.
std::string fault_of(const GameSupport& game, const arena::Run& run, const arena::Entry& entry) {
  try {
    const base::Document replay(entry.replay, run.source_of(entry.game));
    run.require_own(entry.game, replay);
    require_true_summary(game, entry, replay);
    return {};
  } catch (const base::FormatError& error) {
    return error.what();
  }
}

}  // namespace

Verification verify_run(const Games& games, const std::string& path) {
  const arena::Run run = games.open_run(path);
  const auto scoreboard = games.kind_of(run).scoreboard(run);
  const GameSupport& game = games.game_of(run);
  Verification found;
  arena::GameSet sound;
  const auto count = [&](const arena::Entry& entry, std::string fault) {
    try {
      if (fault.empty() && !sound.contains(entry.game)) count_entry(*scoreboard, entry);
    } catch (const arena::DamagedEntry&) {
      fault = damage_text(run, fmt::format("the line of game {} is damaged", entry.game));
    }
    if (fault.empty()) sound.insert(entry.game);
    if (!fault.empty()) found.faults.push_back(std::move(fault));
  };
  base::OrderedWork work(player::usable_cores());
  std::vector<arena::Entry> batch;
  std::size_t batch_bytes = 0;
  const auto hand_over = [&] {
    batch_bytes = 0;
    work.add([&, entries = std::exchange(batch, {})]() mutable -> base::Delivery {
      std::vector<std::string> faults;
      faults.reserve(entries.size());
      for (const arena::Entry& entry : entries) {
        faults.push_back(fault_of(game, run, entry));
      }
      return [&count, entries = std::move(entries), faults = std::move(faults)] {
        for (std::size_t i = 0; i < entries.size(); ++i) count(entries[i], faults[i]);
      };
    });
  };
  const auto verify_entry = [&](const arena::Entry& entry) {
    batch_bytes += batch.emplace_back(entry).replay.size();
    if (batch_bytes >= kBatchBytes) hand_over();
  };
  std::vector<std::string> damage;
  try {
    const arena::JournalScan scan = arena::read_journal(run.journal_path(), verify_entry);
    for (const arena::JournalScan::Line& line : scan.damaged) {
      damage.push_back(damage_text(run, fmt::format("line {} is damaged", line.number)));
    }
    if (scan.torn) damage.push_back(damage_text(run, "the last line is cut short"));
  } catch (const base::FormatError& error) {
    damage.emplace_back(error.what());
  }
  hand_over();
  work.finish();
  found.faults.insert(found.faults.end(), damage.begin(), damage.end());
  found.verified = sound.size();
  found.account = fmt::format("{} game{}", sound.size(), sound.size() == 1 ? "" : "s");
  if (sound.size() < run.plan().size() && !scoreboard->decided()) {
    found.account += fmt::format(", of {} planned", run.plan().size());
  }
  return found;
}

}  // namespace cli
