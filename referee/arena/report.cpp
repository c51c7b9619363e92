#include "referee/arena/report.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/text.h"

namespace arena {
namespace {

std::string seed_text(const Plan& plan) {
  const base::Document settings = plan.read_settings();
  const std::optional<base::Field> seed = settings.root().find("seed");
  return seed ? fmt::format(" (seed {})", seed->seed()) : "";
}

}  // namespace

bool Report::complete() const { return scoreboard.decided() || games.size() == run.plan().size(); }

std::vector<std::string> Report::missing_shards() const {
  const Plan& plan = run.plan();
  std::vector<std::string> names;
  if (plan.merged_shards == 1) return names;
  std::vector<bool> lacking(plan.merged_shards + 1);
  for (GameNumber game = 1; game <= plan.games; ++game) {
    if (!games.contains(game)) lacking[plan.shard_of(game, plan.merged_shards)] = true;
  }
  for (int index = 1; index <= plan.merged_shards; ++index) {
    if (lacking[index]) names.push_back(Shard{index, plan.merged_shards}.name());
  }
  return names;
}

base::Phrase Report::shortfall_phrase() const {
  const std::vector<std::string> shards = missing_shards();
  if (complete() && shards.empty()) return {};
  const auto played = base::phrase("{0} of {1} games are in", games.size(), run.plan().size());
  const std::string resume = "`referee resume " + base::printable(run.folder().string()) + '`';
  if (shards.empty()) return base::phrase("Unfinished: {0}. {1} plays the rest.", played, resume);
  return base::phrase(
      shards.size() == 1
          ? "Missing or unfinished shard {0}: {1}. Merge the rest, or play it with {2}."
          : "Missing or unfinished shards {0}: {1}. Merge the rest, or play it with {2}.",
      fmt::format("{}", fmt::join(shards, ", ")), played, resume);
}

nlohmann::json Report::json() const {
  nlohmann::json report{{"kind", run.plan().kind},
                        {"folder", run.folder().string()},
                        {"shard", run.plan().shard.name()},
                        {"games", games.size()},
                        {"planned_games", run.plan().size()},
                        {"complete", complete()},
                        {"missing_shards", missing_shards()},
                        {"settings", nlohmann::json::parse(run.plan().settings)}};
  scoreboard.write_json(report);
  return report;
}

void Report::write(std::ostream& out, Format format) const {
  switch (format) {
    case Format::Json:
      out << base::to_line(json()) << '\n';
      break;
    case Format::Csv:
      scoreboard.write_csv(out);
      break;
    case Format::Text:
      scoreboard.write_text(out);
      const Shard& shard = run.plan().shard;
      out << (shard.count > 1 ? "\nShard " + shard.name() + " is in " : "\nThe games are in ")
          << base::printable(run.folder().string()) << seed_text(run.plan()) << '\n';
      if (const std::string missing = shortfall(); !missing.empty()) out << missing << '\n';
  }
}

}  // namespace arena
