#include "referee/check/report.h"

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <nlohmann/json.hpp>

#include "base/destination.h"
#include "base/json.h"
#include "base/temporary_folder.h"
#include "base/text.h"
#include "referee/host/command.h"
#include "replays/record.h"

namespace check {
namespace {

constexpr std::size_t kMostFailuresShown = 3;

std::string replay_name(const Trial& trial) {
  return trial.name + (trial.attempt == 1 ? "" : "." + std::to_string(trial.attempt)) + ".json";
}

std::string repeat_of(const Failure& failure, const Report& report) {
  std::string command = report.command;
  for (const Trial* trial : {failure.trial, failure.contrast}) {
    if (trial != nullptr) command += " --only " + trial->name;
  }
  return command;
}

bool is_shown(const Checklist::Item& item, const Report& report) {
  return !report.is_partial || item.mark == Mark::Failed;
}

std::string failure_text(const Failure& failure, const Report& report) {
  std::string text = failure.evidence;
  if (const auto replay = report.replays.find(failure.trial); replay != report.replays.end()) {
    text += "\nreplay: " + host::shell_word(replay->second.native());
  }
  text = base::indented(text, "        ").replace(6, 1, "-");
  // Not indented, if it has more lines: they may be inside quotes.
  return text + "        repeat: " + base::printable_lines(repeat_of(failure, report)) + '\n';
}

std::string item_text(const Checklist::Item& item, const Report& report) {
  std::string text =
      fmt::format("{}  {:<18}  {}{}\n", boost::to_upper_copy(std::string(name_of(item.mark))),
                  item.criterion.id, item.criterion.claim,
                  item.note.empty() ? "" : " (" + base::printable(item.note) + ")");
  const std::size_t shown = std::min(item.failures.size(), kMostFailuresShown);
  for (std::size_t i = 0; i < shown; ++i) text += failure_text(item.failures[i], report);
  if (shown == item.failures.size()) return text;
  return text +
         fmt::format("      - and {} more; --json lists all\n", item.failures.size() - shown);
}

std::string summary_of(const Report& report) {
  if (report.is_partial) {
    return report.passed() ? "Nothing failed in the trials named."
                           : "It fails in the trials named.";
  }
  const long met = report.checklist.count(Mark::Passed);
  const long unchecked = report.checklist.count(Mark::Unchecked);
  if (report.passed()) {
    return unchecked == 0 ? fmt::format("All {} criteria are met.", met)
                          : fmt::format(
                                "Nothing failed: {} criteria are met, and this system "
                                "cannot check {}.",
                                met, unchecked);
  }
  std::string failed;
  for (const Checklist::Item& item : report.checklist.items()) {
    if (item.mark == Mark::Failed) failed.append(failed.empty() ? "" : ", ") += item.criterion.id;
  }
  return fmt::format("It fails: {}. Criteria met: {} of {}{}.", failed, met,
                     report.checklist.items().size(),
                     unchecked == 0 ? "" : fmt::format(", with {} left unchecked", unchecked));
}

base::Json failure_json(const Failure& failure, const Report& report) {
  base::Json json{
      {"evidence", failure.evidence}, {"replay", nullptr}, {"repeat", repeat_of(failure, report)}};
  if (const auto replay = report.replays.find(failure.trial); replay != report.replays.end()) {
    json["replay"] = replay->second.string();
  }
  return json;
}

}  // namespace

void Report::save_replays(std::filesystem::path folder) {
  for (const Checklist::Item& item : checklist.items()) {
    for (const Failure& failure : item.failures) {
      const Trial* trial = failure.trial;
      if (trial == nullptr || trial->replay.empty() || replays.contains(trial)) continue;
      if (folder.empty()) folder = base::TemporaryFolder("referee-check-").keep();
      replays[trial] =
          base::write_over_own(folder / replay_name(*trial), trial->replay, replays::kAnyReplay);
    }
  }
}

std::string Report::text() const {
  std::string text;
  for (const Checklist::Item& item : checklist.items()) {
    if (is_shown(item, *this)) text += item_text(item, *this);
  }
  return fmt::format("{}{}{}\nSeed: {}\n", text, text.empty() ? "" : "\n", summary_of(*this), seed);
}

std::string Report::json() const {
  base::Json json{{"passed", passed()}, {"seed", seed}, {"criteria", base::Json::array()}};
  for (const Checklist::Item& item : checklist.items()) {
    if (!is_shown(item, *this)) continue;
    base::Json evidence = base::Json::array();
    base::Json failures = base::Json::array();
    for (const Failure& failure : item.failures) {
      evidence.push_back(failure.evidence);
      failures.push_back(failure_json(failure, *this));
      if (!holds_replays || failure.trial == nullptr || failure.trial->replay.empty()) continue;
      failures.back()["replay"] = replay_name(*failure.trial);
      json["replays"][replay_name(*failure.trial)] = failure.trial->replay;
    }
    json["criteria"].push_back({{"id", item.criterion.id},
                                {"claim", item.criterion.claim},
                                {"status", name_of(item.mark)},
                                {"note", item.note},
                                {"beyond_system", item.is_beyond_system},
                                {"evidence", evidence},
                                {"failures", failures}});
  }
  return base::to_line(json) + '\n';
}

}  // namespace check
