#include "referee/arena/revision.h"

#include <nlohmann/json.hpp>

#include "base/files.h"
#include "base/temporary_folder.h"

namespace arena {

GameNumber set_games_aside(const RunWriter& writer, const GameFilter& is_replaced) {
  const Run& run = writer.run();
  base::TemporaryFolder draft(".draft-", run.folder());
  JournalFile kept(draft / "kept");
  JournalFile replaced(draft / kJournalFile);
  std::vector<GameNumber> games;
  run.read([&](const Entry& entry) {
    if (is_replaced(entry.game)) games.push_back(entry.game);
    (is_replaced(entry.game) ? replaced : kept).append(entry.replay + '\n');
  });
  if (games.empty()) return 0;
  kept.sync();
  replaced.sync();
  write_plan(draft.path(), run.plan());
  permissions(draft.path(), status(run.folder()).permissions());
  permissions(draft / "kept", status(run.journal_path()).permissions());
  const std::filesystem::path folder =
      base::claim_name(run.folder() / "replaced",
                       [](const std::filesystem::path& name) { return create_directory(name); });
  std::filesystem::rename(draft.path(), folder);
  draft.keep();
  std::filesystem::rename(folder / "kept", run.journal_path());
  for (const GameNumber game : games) {
    const std::filesystem::path forfeit = run.game_path("forfeits", game);
    if (!exists(forfeit)) continue;
    create_directory(folder / "forfeits");
    std::filesystem::rename(forfeit, folder / "forfeits" / forfeit.filename());
  }
  return std::ssize(games);
}

void revise_plan(const RunWriter& writer, Plan plan) {
  // So no earlier copy or shard, which may hold games that have been replaced, merges with it.
  base::Json settings = base::Json::parse(plan.settings);
  plan.earlier_stamps.push_back(writer.run().stamp());
  settings["revision"] = plan.earlier_stamps.size();
  plan.settings = base::to_line(settings);
  plan.merged_shards = 1;
  write_plan(writer.run().folder(), plan);
}

}  // namespace arena
