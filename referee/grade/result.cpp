#include "referee/grade/result.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "base/text.h"

namespace grade {
namespace {

constexpr int kResultVersion = 1;
constexpr auto kStageNames = std::to_array<std::string_view>(
    {"bad archive", "build failed", "does not start", "check cut short", "checked"});

template <class Kind>
Kind named_in(const base::Field& field, Kind last) {
  for (int value = 0; value <= static_cast<int>(last); ++value) {
    if (name_of(static_cast<Kind>(value)) == field.text()) return static_cast<Kind>(value);
  }
  field.fail("has no known meaning");
}

}  // namespace

std::string_view name_of(Stage stage) { return kStageNames.at(static_cast<int>(stage)); }

Finding& Result::finding(std::string_view id) {
  return findings.at(std::ranges::find(findings, id, &Finding::id) - findings.begin());
}

void Result::pass(const check::Criterion& criterion) {
  Finding& found = finding(criterion.id);
  if (found.mark == check::Mark::Unchecked) found.mark = check::Mark::Passed;
  found.note.clear();
}

void Result::fail(const check::Criterion& criterion, std::string evidence) {
  Finding& found = finding(criterion.id);
  found.mark = check::Mark::Failed;
  found.note.clear();
  found.failures.push_back({std::move(evidence)});
}

Finding read_finding(const base::Field& field) {
  Finding finding{field["id"].text(), field["claim"].text(),
                  named_in(field["status"], check::Mark::Failed), field["note"].text()};
  for (const base::Field& failure : field["failures"].items()) {
    const auto replay = failure.find("replay");
    finding.failures.push_back(
        {failure["evidence"].text(), failure["repeat"].text(), replay ? replay->text() : ""});
  }
  // Results from before this key gave `files` a cause of its own only where it was so.
  const auto beyond_system = field.find("beyond_system");
  finding.is_beyond_system = beyond_system
                                 ? beyond_system->boolean()
                                 : finding.mark == check::Mark::Unchecked &&
                                       finding.id == "files" && finding.note != check::kCameFirst;
  return finding;
}

base::Json to_json(const Finding& finding) {
  base::Json failures = base::Json::array();
  for (const auto& [evidence, repeat, replay] : finding.failures) {
    failures.push_back({{"evidence", evidence}, {"repeat", repeat}, {"replay", replay}});
  }
  return {{"id", finding.id},
          {"claim", finding.claim},
          {"status", name_of(finding.mark)},
          {"note", finding.note},
          {"beyond_system", finding.is_beyond_system},
          {"failures", failures}};
}

std::string format_result(const Result& result) {
  base::Json json{{"format", "grade"},         {"version", kResultVersion},
                  {"team", result.team},       {"archive", base::bytes_to_text(result.archive)},
                  {"digest", result.digest},   {"terms", result.terms},
                  {"options", result.options}, {"status", name_of(result.stage)},
                  {"notes", result.notes},     {"build_output", result.build_output},
                  {"player", result.player}};
  for (const Finding& finding : result.findings) json["criteria"].push_back(to_json(finding));
  return base::to_text(json);
}

Result read_result(const base::Document& document) {
  const base::Field root = document.root();
  if (root["format"].text() != "grade") root.fail("is not the result of grading");
  root.require_version(kResultVersion);
  Result result{.team = root["team"].text(),
                .archive = base::text_to_bytes(root["archive"].text()),
                .digest = root["digest"].text(),
                .terms = root["terms"].text(),
                .stage = named_in(root["status"], Stage::Checked),
                .build_output = root["build_output"].text(),
                .player = root["player"].text()};
  if (const auto options = root.find("options")) {
    for (const base::Field& option : options->items()) result.options.push_back(option.text());
  }
  for (const base::Field& note : root["notes"].items()) result.notes.push_back(note.text());
  for (const base::Field& item : root["criteria"].items()) {
    result.findings.push_back(read_finding(item));
  }
  return result;
}

}  // namespace grade
