#include "referee/grade/gradebook.h"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "base/digest.h"
#include "base/files.h"
#include "base/temporary_folder.h"
#include "base/text.h"
#include "referee/arena/run_writer.h"
#include "referee/grade/feedback.h"
#include "referee/grade/grader.h"
#include "referee/host/interrupt.h"
#include "referee/isolation/walls.h"

namespace grade {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kGradesLock = "grades.lock";

fs::path folder_for_grades(const fs::path& folder) {
  base::prepare_to_write(folder / kGradesLock);
  if (is_empty(folder) || exists(folder / kGradesLock)) return canonical(folder);
  throw std::invalid_argument(folder.string() +
                              " holds other files than grades: choose another --out");
}

std::string change_of_options(const std::vector<std::string>& then,
                              const std::vector<std::string>& now) {
  std::string change;
  for (const std::string& option : then) {
    if (std::ranges::count(now, option) == 0) change += "\n  only then: " + option;
  }
  for (const std::string& option : now) {
    if (std::ranges::count(then, option) == 0) change += "\n  only now:  " + option;
  }
  if (!then.empty() && !change.empty()) return change;
  return "\n  a file that an option names has changed, or the referee's version";
}

}  // namespace

Gradebook::Gradebook(const fs::path& folder, const std::vector<std::string>& secrets, Terms terms)
    : name_(folder),
      folder_(folder_for_grades(folder)),
      lock_(arena::lock_folder(folder, kGradesLock)),
      terms_(std::move(terms)) {
  terms_.build.hidden = terms_.check.hidden = isolation::declare_secrets(folder_, secrets);
  create_directory(folder_ / "results");
  for (const fs::path& file : fs::directory_iterator(folder_ / "results")) {
    if (file.extension() != ".json") continue;
    Result result = read_result(base::Document::read(file));
    result.team = file.stem();
    results_.emplace(file.stem(), std::move(result));
  }
}

bool Gradebook::has(const Result& blank) const {
  const auto found = results_.find(blank.team);
  return found != results_.end() && found->second.digest == blank.digest &&
         found->second.terms == digest_of_terms_ &&
         (found->second.stage != Stage::Checked || exists(script_of(found->second.player)));
}

void Gradebook::require_same_terms(const std::vector<Result>& given) const {
  std::set<std::string> teams;
  for (const Result& blank : given) teams.insert(blank.team);
  for (const auto& [team, result] : results_) {
    if (result.terms == digest_of_terms_ || teams.contains(team)) continue;
    throw std::invalid_argument(fmt::format(
        "{} holds teams that were graded with other options, such as {}:{}\n"
        "Give the same options; or all the archives, to grade everybody anew; or another --out.",
        name_.string(), base::printable(team),
        change_of_options(result.options, terms_.options())));
  }
}

Stage Gradebook::grade(Result blank) {
  Result result = std::move(blank);
  result.terms = digest_of_terms_;
  result.options = terms_.options();
  // A resubmission has a folder of its own, so that a run of the earlier player can go on.
  const std::string player =
      result.team + "." +
      base::digest_text(base::digest(result.digest + result.terms)).substr(0, 8);
  std::string earlier_player;
  if (const std::lock_guard lock(mutex_); results_.contains(result.team)) {
    const Result& earlier = results_.at(result.team);
    if (earlier.terms == result.terms && earlier.player != player) earlier_player = earlier.player;
  }
  mark_archive(result, folder_ / "players" / player, terms_);
  const Stage stage = result.stage;
  if (host::interrupted()) {
    base::remove_tree(folder_ / "players" / player);
    return stage;
  }
  if (result.player.empty() && !earlier_player.empty()) {
    result.player = earlier_player;
    result.notes.emplace_back("In a tournament, the team's last player that started plays on.");
  }
  const fs::path replays = folder_ / "feedback" / replays_folder_of(result.team);
  base::remove_tree(replays);
  for (const auto& [name, replay] : std::exchange(result.replays, {})) {
    base::write_atomically(replays / name, replay);
  }
  save(std::move(result));
  return stage;
}

void Gradebook::note_place(const Result& blank) {
  Result result = results_.at(blank.team);
  if (std::exchange(result.archive, blank.archive) != blank.archive) save(std::move(result));
}

std::map<std::string, Row> Gradebook::write_lists(const Rubric& rubric) const {
  std::vector<Row> rows;
  std::map<std::string, Row> by_team;
  std::string players;
  for (const auto& [team, result] : results_) {
    if (result.terms != digest_of_terms_) continue;
    const fs::path feedback = fs::path("feedback") / (team + ".txt");
    const Row& row = rows.emplace_back(Row{&result, rubric.score(result), name_ / feedback});
    by_team.emplace(team, row);
    base::write_atomically(folder_ / feedback, feedback_for(result, row.score));
    if (!exists(script_of(result.player))) continue;
    players += team + " = " + terms_.prefix() + script_of(result.player).string() + '\n';
  }
  if (rows.size() < results_.size()) {
    spdlog::warn(
        "{} teams are yet to be graded with these options, and are left out of the lists "
        "until the same command has finished",
        results_.size() - rows.size());
  }
  std::ostringstream sheet;
  write_sheet(sheet, rows, terms_.criteria, arena::Format::Csv);
  base::write_atomically(folder_ / "grades.csv", sheet.str());
  base::write_atomically(folder_ / "players.txt", players);
  return by_team;
}

fs::path Gradebook::result_path(const std::string& team) const {
  return folder_ / "results" / (team + ".json");
}

fs::path Gradebook::script_of(const std::string& player) const {
  return folder_ / "players" / player / kPlayerScript;
}

void Gradebook::save(Result result) {
  base::write_atomically(result_path(result.team), format_result(result));
  const std::lock_guard lock(mutex_);
  const std::string team = result.team;
  results_.insert_or_assign(team, std::move(result));
}

}  // namespace grade
