#include "referee/arena/plan.h"

#include <fmt/core.h>
#include <climits>
#include <nlohmann/json.hpp>
#include <sstream>
#include <stdexcept>

namespace arena {
namespace {

constexpr int kRunVersion = 3;

// The lowest that will do, so that a run opens in every release that would not misread it.
int version_for(const Plan& plan, const nlohmann::json& settings) {
  for (const char* place : {"/paired", "/sprt/normalised", "/sprt/wary", "/options/adjudication"}) {
    if (settings.contains(nlohmann::json::json_pointer(place))) return 3;
  }
  return plan.earlier_stamps.empty() ? 1 : 2;
}

// The part of a plan that its shards have in common.
nlohmann::json identity_of(const Plan& plan) {
  return {{"kind", plan.kind},
          {"games", plan.games},
          {"group", plan.group},
          {"settings", nlohmann::json::parse(plan.settings)}};
}

Shard shard_in(const base::Field& field) {
  try {
    return Shard::parse(field.text());
  } catch (const std::invalid_argument& error) {
    field.fail(error.what());
  }
}

}  // namespace

Shard Shard::parse(const std::string& text) {
  Shard shard;
  char slash = 0;
  char more = 0;
  std::istringstream words(text);
  if (!(words >> shard.index >> slash >> shard.count) || slash != '/' || words >> more ||
      shard.index < 1 || shard.index > shard.count || shard.count > kMostShards) {
    throw std::invalid_argument(fmt::format(
        "'{}' is not a shard: write I/N, with I from 1 to N and N at most {}, as in 2/8", text,
        kMostShards));
  }
  return shard;
}

std::string Shard::name() const { return fmt::format("{}/{}", index, count); }

int Plan::shard_of(GameNumber game, int count) const {
  return static_cast<int>((game - 1) / group % count) + 1;
}

bool Plan::holds(GameNumber game) const {
  return 1 <= game && game <= games && shard_of(game, shard.count) == shard.index;
}

GameNumber Plan::size() const {
  return (games / group + shard.count - shard.index) / shard.count * group;
}

base::Document Plan::read_settings() const { return {settings, "the settings in run.json"}; }

std::string format_plan(const Plan& plan) {
  nlohmann::json document = identity_of(plan);
  document.update({{"format", "run"},
                   {"version", version_for(plan, document["settings"])},
                   {"shard", plan.shard.name()},
                   {"merged_shards", plan.merged_shards},
                   {"jobs", plan.jobs},
                   {"directory", plan.directory.string()},
                   {"programs", nlohmann::json::array()}});
  for (const auto& [path, digest] : plan.programs) {
    document["programs"].push_back({{"path", path}, {"digest", digest}});
  }
  if (!plan.earlier_stamps.empty()) document["earlier_plans"] = plan.earlier_stamps;
  return document.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

Plan read_plan(const base::Document& document) {
  const base::Field root = document.root();
  if (!root.find("format") || root["format"].json() != "run") root.fail("does not describe a run");
  root.require_version(kRunVersion);
  Plan plan{.kind = root["kind"].text(),
            .settings = base::to_line(root["settings"].json()),
            .games = root["games"].integer(1, kMostGames),
            .group = static_cast<int>(root["group"].integer(1, 1000)),
            .shard = shard_in(root["shard"]),
            .merged_shards = static_cast<int>(root["merged_shards"].integer(1, kMostShards)),
            .jobs = static_cast<int>(root["jobs"].integer(0, kMostJobs)),
            .directory = root["directory"].text()};
  if (plan.games % plan.group != 0) root["games"].fail("is not a whole number of groups");
  for (const base::Field& program : root["programs"].items()) {
    plan.programs[program["path"].text()] = program["digest"].text();
  }
  if (const auto stamps = root.find("earlier_plans")) {
    for (const base::Field& stamp : stamps->items()) plan.earlier_stamps.push_back(stamp.text());
  }
  return plan;
}

std::string first_difference(const Plan& one, const Plan& other) {
  const nlohmann::json ours = identity_of(one).flatten();
  const nlohmann::json theirs = identity_of(other).flatten();
  nlohmann::json either = ours;
  either.update(theirs);
  for (const auto& item : either.items()) {
    const nlohmann::json here = ours.value(item.key(), nlohmann::json());
    const nlohmann::json there = theirs.value(item.key(), nlohmann::json());
    if (here != there) {
      return fmt::format("{} is {} in one and {} in the other", item.key().substr(1), here.dump(),
                         there.dump());
    }
  }
  return {};
}

}  // namespace arena
