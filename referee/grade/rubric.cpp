#include "referee/grade/rubric.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.h"
#include "base/toml_table.h"

namespace grade {
namespace {

constexpr std::size_t kMostRubricKib = 256;
constexpr double kHeaviest = 1e6;

std::string criterion_named(const toml::key& key, const std::vector<check::Criterion>& criteria) {
  std::string known;
  for (const check::Criterion& criterion : criteria) {
    if (criterion.id == key.str()) return std::string(criterion.id);
    known.append(" ") += criterion.id;
  }
  base::refuse_toml(key.source(), fmt::format("there is no criterion {}; there are{}",
                                              base::excerpt(key.str()), known));
}

// An empty text stands for any evidence.
std::vector<std::string> evidence_waived_by(const toml::node& value) {
  if (const auto all = value.value_exact<bool>()) return std::vector<std::string>(*all ? 1 : 0);
  std::vector<std::string> texts;
  const auto add = [&](const toml::node& text) {
    texts.push_back(text.value_exact<std::string>().value_or(""));
    if (!texts.back().empty()) return;
    base::refuse_toml(text.source(),
                      "a waiver is true, a text from the evidence, or a list of those");
  };
  if (!value.is_array()) add(value);
  if (value.is_array()) std::for_each(value.as_array()->begin(), value.as_array()->end(), add);
  return texts;
}

}  // namespace

Rubric::Rubric(const std::filesystem::path& file, const std::vector<check::Criterion>& criteria) {
  const toml::table root = base::read_toml(file, kMostRubricKib);
  const auto add_waivers = [&](std::string_view team, const toml::key& key,
                               const toml::node& value) {
    const std::string criterion = criterion_named(key, criteria);
    for (const std::string& evidence : evidence_waived_by(value)) {
      waivers_.push_back({std::string(team), criterion, evidence});
    }
  };
  for (const auto& [name, section] : root) {
    if (!section.is_table() || (name != "weights" && name != "waivers")) {
      base::refuse_toml(name.source(),
                        "a rubric has the tables [weights], [waivers] and [waivers.TEAM]");
    }
    for (const auto& [key, value] : *section.as_table()) {
      if (name == "weights") {
        const double weight = weights_[criterion_named(key, criteria)] = value.value_or(-1.0);
        if (!(weight >= 0 && weight <= kHeaviest)) {
          base::refuse_toml(key.source(), "a weight is a number from 0 to a million");
        }
      } else if (const toml::table* own = value.as_table()) {
        for (const auto& [criterion, waiver] : *own) add_waivers(key.str(), criterion, waiver);
      } else {
        add_waivers("", key, value);
      }
    }
  }
}

bool Rubric::waives(const std::string& team, const Finding& finding) const {
  const auto is_waived = [&](const Failure& failure) {
    return std::ranges::any_of(waivers_, [&](const Waiver& waiver) {
      return (waiver.team.empty() || waiver.team == team) && waiver.criterion == finding.id &&
             failure.evidence.find(waiver.evidence) != std::string::npos;
    });
  };
  return finding.failures.empty() ? is_waived({})
                                  : std::ranges::all_of(finding.failures, is_waived);
}

Score Rubric::score(const Result& result) const {
  const bool has_failed_check = std::any_of(
      std::ranges::find(result.findings, kBuild.id, &Finding::id), result.findings.end(),
      [](const Finding& finding) { return finding.mark == check::Mark::Failed; });
  Score score;
  for (const Finding& finding : result.findings) {
    const auto weight = weights_.find(finding.id);
    Points points{0, weight == weights_.end() ? 1 : weight->second, name_of(finding.mark)};
    if (finding.mark == check::Mark::Passed) {
      points.earned = points.possible;
    } else if (waives(result.team, finding)) {
      points = {points.possible, points.possible, "waived"};
    } else if (finding.mark == check::Mark::Unchecked && result.stage == Stage::Checked &&
               (!has_failed_check || finding.is_beyond_system)) {
      points.possible = 0;  // Then it is this system that could not check it.
    }
    score.total.earned += points.earned;
    score.total.possible += points.possible;
    score.parts.push_back(points);
  }
  return score;
}

std::vector<std::string> Rubric::teams() const {
  std::vector<std::string> teams;
  for (const Waiver& waiver : waivers_) {
    if (!waiver.team.empty() && std::ranges::count(teams, waiver.team) == 0) {
      teams.push_back(waiver.team);
    }
  }
  return teams;
}

}  // namespace grade
