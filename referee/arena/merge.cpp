#include "referee/arena/merge.h"

#include <fmt/core.h>
#include <algorithm>

namespace arena {
namespace {

void require_same_settings(const Run& one, const Run& other) {
  const std::string difference = first_difference(one.plan(), other.plan());
  if (difference.empty()) return;
  throw std::runtime_error(fmt::format("cannot merge {} and {}, whose settings differ: {}",
                                       one.folder().string(), other.folder().string(), difference));
}

}  // namespace

Run merge_target(std::span<const Run> sources, const std::filesystem::path& out) {
  Plan plan = sources.front().plan();
  plan.shard = {};
  plan.jobs = 0;
  for (const Run& source : sources) {
    require_same_settings(sources.front(), source);
    plan.merged_shards =
        std::max({plan.merged_shards, source.plan().merged_shards, source.plan().shard.count});
  }
  if (!is_run(out)) return create_run(out, plan);
  Run target(out);
  require_same_settings(sources.front(), target);
  if (target.plan().shard.count > 1) {
    throw std::runtime_error(fmt::format("{} holds shard {}: merge into another folder",
                                         out.string(), target.plan().shard.name()));
  }
  return target;
}

GameNumber merge_into(RunWriter& writer, const Run& source) {
  const GameNumber before = writer.games().size();
  source.read([&](const Entry& entry) {
    if (!writer.games().contains(entry.game)) writer.append(entry);
  });
  writer.sync();
  return writer.games().size() - before;
}

}  // namespace arena
