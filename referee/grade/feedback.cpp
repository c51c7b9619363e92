#include "referee/grade/feedback.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>

#include "base/text.h"

namespace grade {
namespace {

constexpr std::size_t kMostFailuresTold = 5;

std::string failure_text(const Failure& failure, const std::string& team) {
  std::string text = failure.evidence;
  if (!failure.replay.empty()) {
    text += fmt::format("\nwatch: referee view {}/{}", replays_folder_of(team), failure.replay);
  }
  if (!failure.repeat.empty()) text += "\nrepeat: " + failure.repeat;
  return base::indented(text, "          ").replace(8, 1, "-");
}

std::string finding_text(const Finding& finding, const Points& points, const std::string& team) {
  std::string text = fmt::format(
      "{:<6}  {:<18}  {:>7}  {}{}\n", boost::to_upper_copy(std::string(points.mark)), finding.id,
      fmt::format("{:g}/{:g}", points.earned, points.possible), finding.claim,
      finding.note.empty() ? "" : " (" + base::printable(finding.note) + ")");
  const std::size_t told = std::min(finding.failures.size(), kMostFailuresTold);
  for (std::size_t i = 0; i < told; ++i) text += failure_text(finding.failures[i], team);
  if (told == finding.failures.size()) return text;
  return text + fmt::format("        - and {} more\n", finding.failures.size() - told);
}

}  // namespace

std::string replays_folder_of(const std::string& team) { return team + ".replays"; }

std::string feedback_for(const Result& result, const Score& score) {
  std::string text = fmt::format(
      "Team:    {}\nArchive: {}\nScore:   {:g} of {:g} points, {:.1f}%\n\n", result.team,
      base::printable(std::filesystem::path(result.archive).filename().native()),
      score.total.earned, score.total.possible, score.percent());
  std::string unreached;
  for (std::size_t i = 0; i < result.findings.size(); ++i) {
    if (result.stage != Stage::Checked && score.parts[i].mark == name_of(check::Mark::Unchecked)) {
      unreached += " " + result.findings[i].id;
    } else {
      text += finding_text(result.findings[i], score.parts[i], result.team);
    }
  }
  if (!unreached.empty()) text += "\nNot checked, and so without points:" + unreached + '\n';
  for (const std::string& note : result.notes) text += '\n' + note + '\n';
  if (result.stage < Stage::CheckCutShort && !result.build_output.empty()) {
    text += "\nThe build printed:\n" + base::indented(result.build_output, "    ");
  }
  const auto can_be_repeated = [](const Finding& finding) {
    return !finding.failures.empty() && !finding.failures.front().repeat.empty();
  };
  if (std::ranges::any_of(result.findings, can_be_repeated)) {
    text += "\nRun a `repeat` command in your own folder, after your build.\n";
  }
  if (score.total.earned == score.total.possible) return text;
  return text +
         "\n`referee package` makes an archive, and builds and checks it before you send it.\n";
}

}  // namespace grade
