// referee grade ARCHIVE...
#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <iostream>

#include "base/files.h"
#include "base/text.h"
#include "base/workers.h"
#include "player/cores.h"
#include "referee/cli/exam_options.h"
#include "referee/cli/isolation_options.h"
#include "referee/cli/run_options.h"
#include "referee/cli/subcommands.h"
#include "referee/grade/gradebook.h"
#include "referee/grade/intake.h"
#include "referee/host/interrupt.h"

namespace cli {
namespace {

constexpr std::uint64_t kGradingSeed = 1;

struct GradeArguments {
  std::vector<std::string> archives;
  std::string out = "grades";
  std::string rubric;
  project::Settings chosen;
  PlayerOptions players;
  ExamOptions exams;
  isolation::Bounds bounds;
  std::chrono::nanoseconds check_time = std::chrono::minutes(30);
  int jobs = 0;
  bool regrade = false;
  ReportOptions report;
};

grade::Terms terms_of(const GradeArguments& arguments) {
  grade::Terms terms{std::string(arguments.exams.game().assignment().program),
                     arguments.chosen,
                     {grade::kPacking, grade::kReadme, grade::kBuild},
                     {},
                     arguments.bounds,
                     arguments.bounds};
  PlayerOptions players = arguments.players;
  players.roster = Roster({terms.prefix() + "./" + terms.program});
  players.seed_players = true;
  players.seed = kGradingSeed;
  std::ranges::copy(arguments.exams.exam(players).criteria, std::back_inserter(terms.criteria));
  terms.check_arguments = arguments.exams.arguments(players, arguments.bounds.limits);
  for (std::string& word : terms.check_arguments) {
    if (host::names_file(word))
      terms.check.shown.push_back(word = std::filesystem::canonical(word));
  }
  // The check holds the player to the limits itself, and names the criterion. These are for the
  // case that it cannot.
  terms.check.time = arguments.check_time;
  terms.check.limits = {2 * arguments.bounds.limits.memory_mib + 512,
                        4 * arguments.bounds.limits.processes + 64};
  return terms;
}

// Returns the teams that a fault of the machine has left without a grade.
std::set<std::string> grade_each(grade::Gradebook& book, const std::vector<grade::Result>& due,
                                 int jobs) {
  std::set<std::string> ungraded;
  std::mutex mutex;
  std::size_t done = 0;
  base::Workers(jobs).for_each(due.size(), [&](std::size_t i, int /*worker*/) {
    if (host::interrupted()) return;
    std::string news;
    try {
      news = name_of(book.grade(due[i]));
    } catch (const std::runtime_error& fault) {
      news = "not graded: " + base::printable(fault.what());
      const std::lock_guard lock(mutex);
      ungraded.insert(due[i].team);
    }
    const std::lock_guard lock(mutex);
    if (host::interrupted()) return;
    std::cerr << fmt::format("{}/{} {}: {}\n", ++done, due.size(), due[i].team, news);
  });
  return ungraded;
}

Status grade_archives(const GradeArguments& arguments) {
  const grade::Terms terms = terms_of(arguments);
  // All grades are scored anew each time, so late work graded without the rubric would change them.
  const std::filesystem::path kept_rubric = std::filesystem::path(arguments.out) / "rubric.toml";
  const std::filesystem::path rubric_file =
      arguments.rubric.empty() && exists(kept_rubric) ? kept_rubric.native() : arguments.rubric;
  const grade::Rubric rubric =
      rubric_file.empty() ? grade::Rubric() : grade::Rubric(rubric_file, terms.criteria);
  const grade::Intake intake = grade::find_archives(arguments.archives, arguments.rubric);
  grade::Gradebook book(arguments.out, intake.secrets, terms);
  const std::vector<grade::Result> given = assign_teams(intake.archives, book.results());
  book.require_same_terms(given);
  if (std::filesystem::is_regular_file(arguments.rubric)) {
    base::write_atomically(kept_rubric, base::read_file(rubric_file));
  } else if (rubric_file == kept_rubric) {
    std::cerr << "Scoring by the last rubric, " << base::printable(rubric_file.native()) << '\n';
  }
  std::vector<grade::Result> due;
  for (const grade::Result& blank : given) {
    if (!arguments.regrade && book.has(blank)) {
      book.note_place(blank);
    } else {
      due.push_back(blank);
    }
  }
  const int jobs = std::clamp(static_cast<int>(due.size()), 1,
                              arguments.jobs > 0 ? arguments.jobs : player::usable_cores());
  std::cerr << fmt::format("Grading {} of {} archives, {} at a time; {} are graded already\n",
                           due.size(), given.size(), jobs, given.size() - due.size());
  host::catch_interrupts();
  const std::set<std::string> ungraded = grade_each(book, due, jobs);

  const std::map<std::string, grade::Row> all = book.write_lists(rubric);
  std::vector<grade::Row> rows;
  for (const grade::Result& blank : given) {
    if (book.has(blank)) rows.push_back(all.at(blank.team));
  }
  write_sheet(std::cout, rows, terms.criteria, arguments.report.format);
  for (const std::string& team : rubric.teams()) {
    if (!all.contains(team))
      spdlog::warn("the rubric has waivers for {}, which is no team here", base::excerpt(team));
  }
  std::cerr << base::printable_lines(
      fmt::format("\nAll {0} grades are in {1}/grades.csv, and the feedback is in {1}/feedback.\n"
                  "To play them: referee {2} --players {1}/players.txt\n",
                  all.size(), host::shell_word(arguments.out),
                  arguments.exams.game().assignment().round_robin));
  if (host::interrupted()) return Status::Interrupted;
  if (ungraded.empty()) return Status::Done;
  throw std::runtime_error(fmt::format(
      "a fault of this machine has left {} archives without a grade; the same command tries again",
      ungraded.size()));
}

}  // namespace

Action define_grade(CLI::App& command, const Games& games) {
  const auto arguments = std::make_shared<GradeArguments>();
  command
      .add_option("archive", arguments->archives, "A team's .tar.gz or .zip, or a folder of them")
      ->type_name("")
      ->required();
  command.add_option("--out", arguments->out, "The folder of grades, feedback and built players")
      ->type_name("DIR")
      ->capture_default_str();
  command
      .add_option("--rubric", arguments->rubric,
                  "Weights and waivers, in TOML (default: the last given)")
      ->type_name("FILE");
  command
      .add_option("--build", arguments->chosen.build,
                  "How every team builds (default: its own way)")
      ->type_name("COMMAND");
  command.add_option("--run", arguments->chosen.run, "Every team's player (default: its own)")
      ->type_name("PLAYER");
  arguments->exams.add_to(command, games);
  arguments->players.add_clocks_to(command, {"", "The time to start"});
  add_time_option(command, "--build-time", arguments->bounds.time, "The time for each build");
  add_time_option(command, "--check-time", arguments->check_time, "The time for each whole check");
  add_limit_options(command, arguments->bounds.limits);
  command.add_option("--disk", arguments->bounds.disk_mib, "The most that a team's files may take")
      ->check(CLI::Range(1, isolation::kMostMemoryMib).description(""))
      ->type_name("MIB")
      ->capture_default_str();
  add_jobs_option(command, arguments->jobs);
  command.get_option("--jobs")->description("Archives at once (default: one for each core)");
  command.add_flag("--regrade", arguments->regrade, "Also those that are graded already");
  arguments->report.add_formats(command);
  return [arguments] { return grade_archives(*arguments); };
}

}  // namespace cli
