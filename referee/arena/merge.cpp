#include "referee/arena/merge.h"

#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <algorithm>

#include "base/text.h"

namespace arena {
namespace {

constexpr std::size_t kMergedAtOnce = 128 << 10;

void require_one_run(const Run& one, const Run& other, bool allow_changed) {
  const auto refuse = [&](const std::string& cause) {
    throw std::runtime_error(fmt::format("cannot merge {} and {}: {}", one.folder().string(),
                                         other.folder().string(), cause));
  };
  const std::string difference = first_difference(one.plan(), other.plan());
  if (!difference.empty()) refuse("their settings differ: " + difference);
  for (const auto& [path, digest] : one.plan().programs) {
    const auto theirs = other.plan().programs.find(path);
    if (allow_changed || theirs == other.plan().programs.end() || theirs->second == digest)
      continue;
    refuse("they were played by different files " + path +
           "; if those are builds of one player, give --allow-changed");
  }
}

}  // namespace

std::vector<Run> runs_among(std::span<const std::string> folders) {
  std::vector<Run> runs;
  for (const std::string& folder : folders) {
    try {
      runs.emplace_back(folder);
    } catch (const NotARun& error) {
      spdlog::warn("{}, so it is left out", base::printable(error.what()));
    }
  }
  if (runs.empty()) throw std::runtime_error("there is no run to merge");
  return runs;
}

Run merge_target(std::span<const Run> sources, const std::filesystem::path& out,
                 bool allow_changed) {
  Plan plan = sources.front().plan();
  plan.shard = {};
  plan.jobs = 0;
  for (const Run& source : sources) {
    require_one_run(sources.front(), source, allow_changed);
    plan.merged_shards =
        std::max({plan.merged_shards, source.plan().merged_shards, source.plan().shard.count});
  }
  if (!is_run(out)) return create_run(out, plan);
  Run target(out);
  require_one_run(sources.front(), target, allow_changed);
  if (target.plan().shard.count > 1) {
    throw std::runtime_error(fmt::format("{} holds shard {}: merge into another folder",
                                         out.string(), target.plan().shard.name()));
  }
  return target;
}

GameNumber merge_into(RunWriter& writer, const Run& source) {
  const GameNumber before = writer.games().size();
  source.read([&](const Entry& entry) {
    if (!writer.games().contains(entry.game)) writer.add(entry);
    if (writer.unflushed_bytes() >= kMergedAtOnce) writer.flush();
  });
  writer.sync();
  return writer.games().size() - before;
}

}  // namespace arena
