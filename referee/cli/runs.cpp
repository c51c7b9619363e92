#include "referee/cli/runs.h"

#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <iostream>

#include "base/files.h"
#include "base/text.h"
#include "player/cores.h"
#include "referee/arena/jobs.h"
#include "referee/cli/run_players.h"
#include "referee/host/command.h"
#include "referee/host/interrupt.h"

namespace cli {
namespace {

// Making the folder is what claims its name, also against a referee started in the same second.
std::filesystem::path new_run_folder(const std::string& kind) {
  const std::filesystem::path stem = base::default_run_path(kind);
  create_directories(stem.parent_path());
  return base::claim_name(stem,
                          [](const std::filesystem::path& name) { return create_directory(name); });
}

void require_a_test(const arena::Scoreboard& scoreboard, const ReportOptions& options) {
  if (!options.require_pass || scoreboard.passed().has_value()) return;
  throw std::invalid_argument("--require-pass needs a run with --sprt, whole or merged");
}

bool has_forfeits(const arena::Report& report) {
  arena::GameNumber forfeits = 0;
  report.run.read([&](const arena::Entry& entry) {
    forfeits += entry.forfeit && report.games.contains(entry.game);
  });
  if (forfeits > 0) spdlog::error("{} of {} games had a forfeit", forfeits, report.games.size());
  return forfeits > 0;
}

int jobs_for(arena::GameNumber games, int chosen) {
  return static_cast<int>(
      std::clamp<arena::GameNumber>(games, 1, chosen > 0 ? chosen : arena::default_jobs()));
}

void play_the_rest(const RunKind& kind, arena::RunWriter& writer, isolation::Isolation& isolation,
                   int jobs, Launch launch) {
  const arena::Run& run = writer.run();
  const arena::GameNumber left = games_due(writer);
  if (left == 0) return;
  const arena::RunGames games = kind.games(run.plan(), isolation, jobs, launch);
  const arena::PlayGame play_checked = with_start_check(games, run.plan(), writer.games());
  const arena::PlayGame play = [&](arena::GameNumber game) {
    arena::Played played = play_checked(game);
    // Built-in players never wait, and Ctrl-C may have cut their thinking short.
    played.interrupted |= host::interrupted();
    return played;
  };
  if (jobs > player::usable_cores()) {
    spdlog::warn("{} games at a time share {} cores: players that think get less than their time",
                 jobs, player::usable_cores());
  }
  const bool may_stop = writer.scoreboard().passed().has_value();
  std::cerr << fmt::format("Playing {}{} games, {} at a time, into {}\n", may_stop ? "up to " : "",
                           left, jobs, base::printable(run.folder().string()));
  const auto with_advice = [&](const std::exception& error) {
    return std::runtime_error(
        fmt::format("{}\n{} games are safe. Once that is put right, go on with: referee resume {}",
                    error.what(), writer.games().size(), host::shell_word(run.folder().string())));
  };
  try {
    arena::play_run(writer, play, jobs, games.follow);
  } catch (const std::system_error& error) {
    throw with_advice(error);
  } catch (const host::MachineFault& fault) {
    throw with_advice(fault);
  }
}

// `play` is given the run's one writer.
Status finish_run(const RunKind& kind, const arena::Run& run, const ReportOptions& options,
                  const std::function<void(arena::RunWriter&)>& play) {
  const auto scoreboard = kind.scoreboard(run);
  require_a_test(*scoreboard, options);
  arena::RunWriter writer(run, *scoreboard);
  play(writer);
  if (games_due(writer) == 0) isolation::remove_copies(run.folder());
  const Status status = print_report({run, writer.games(), *scoreboard}, options);
  return host::interrupted() ? Status::Interrupted : status;
}

Status start_in(const RunKind& kind, const std::filesystem::path& folder, arena::Plan plan,
                const RunOptions& options, const PlanRevision& revise) {
  plan.shard = options.shard;
  const int jobs = jobs_for(plan.size(), options.jobs);
  const isolation::Entrants entrants = kind.entrants(plan);
  std::optional<isolation::Isolation> isolation;
  isolation.emplace(fix_players(entrants, options.isolation, folder), options.isolation, folder,
                    jobs);
  if (revise) plan = revise(*isolation, jobs);
  if (host::interrupted()) return Status::Interrupted;

  plan.shard = options.shard;
  plan.jobs = options.jobs;
  plan.directory = std::filesystem::current_path();
  add_players_to_plan(plan, kind.entrants(plan), isolation->files().manifest(), options.isolation);
  const arena::Run run = create_run(folder, plan);
  isolation->files().save_in(folder);
  try {
    return finish_run(kind, run, options.report, [&](arena::RunWriter& writer) {
      play_the_rest(kind, writer, *isolation, jobs_for(plan.size(), jobs), Launch::Fresh);
      isolation.reset();
    });
  } catch (const host::StartError&) {
    isolation.reset();
    if (discard_if_empty(run)) isolation::remove_snapshot(folder);
    throw;
  }
}

}  // namespace

Status start_run(const RunKind& kind, arena::Plan plan, const RunOptions& options,
                 const PlanRevision& revise) {
  std::error_code ignored;
  const bool folder_was_there = std::filesystem::exists(options.out, ignored);
  const std::filesystem::path folder =
      options.out.empty() ? new_run_folder(plan.kind).string() : options.out;
  arena::prepare_folder(folder);
  // It stays if there is anything in it.
  const std::unique_ptr<const std::filesystem::path, void (*)(const std::filesystem::path*)> made(
      folder_was_there ? nullptr : &folder,
      [](const std::filesystem::path* path) { rmdir(path->c_str()); });
  host::catch_interrupts();
  return start_in(kind, folder, std::move(plan), options, revise);
}

Status resume_run(const RunKind& kind, const arena::Run& run, int jobs, bool allow_changed,
                  const ReportOptions& options) {
  host::catch_interrupts();
  return finish_run(kind, run, options, [&](arena::RunWriter& writer) {
    if (games_due(writer) == 0) return;
    jobs = jobs_for(games_due(writer), jobs);
    isolation::Isolation isolation(recall_players(run, kind.entrants(run.plan()), allow_changed),
                                   isolation_of(run.plan()), run.folder(), jobs);
    isolation.files().save_in(run.folder());
    play_the_rest(kind, writer, isolation, jobs, Launch::Resumed);
  });
}

Status print_report(const arena::Report& report, const ReportOptions& options, std::ostream& out) {
  require_a_test(report.scoreboard, options);
  report.write(out, options.format);
  const std::string shortfall = report.shortfall();
  if (options.format != arena::Format::Text && !shortfall.empty()) spdlog::warn("{}", shortfall);
  if (options.fail_on_forfeit && has_forfeits(report)) return Status::FaultFound;
  return options.require_pass && report.scoreboard.passed() != true ? Status::FaultFound
                                                                    : Status::Done;
}

}  // namespace cli
