#include "referee/cli/runs.h"

#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <fstream>
#include <iostream>

#include "player/cores.h"
#include "referee/arena/jobs.h"
#include "referee/host/command.h"
#include "referee/host/interrupt.h"
#include "replays/digest.h"
#include "replays/files.h"
#include "replays/text.h"

namespace cli {
namespace {

// Making the folder is what claims its name, also against a referee started in the same second.
std::filesystem::path new_run_folder(const std::string& kind) {
  const std::filesystem::path stem = replays::default_run_path(kind);
  create_directories(stem.parent_path());
  std::filesystem::path folder = stem;
  for (int copy = 2; !create_directory(folder); ++copy) {
    folder = fmt::format("{}-{}", stem.string(), copy);
  }
  return folder;
}

void require_a_test(const arena::Scoreboard& scoreboard, const ReportOptions& options) {
  if (!options.require_pass || scoreboard.passed().has_value()) return;
  throw std::invalid_argument("--require-pass needs a match with --sprt, whole or merged");
}

void play_the_rest(arena::RunWriter& writer, int jobs, Sitting sitting) {
  const arena::Run& run = writer.run();
  const arena::GameNumber left = games_due(writer);
  if (left == 0) return;
  jobs =
      static_cast<int>(std::min<arena::GameNumber>(left, jobs > 0 ? jobs : arena::default_jobs()));
  const arena::PlayGame play = kind_of(run).games(run.plan(), jobs, sitting);
  if (jobs > player::usable_cores()) {
    spdlog::warn("{} games at a time share {} cores: players that think get less than their time",
                 jobs, player::usable_cores());
  }
  const bool may_stop = writer.scoreboard().passed().has_value();
  std::cerr << fmt::format("Playing {}{} games, {} at a time, into {}\n", may_stop ? "up to " : "",
                           left, jobs, replays::printable(run.folder().string()));
  try {
    arena::play_run(writer, play, jobs);
  } catch (const std::system_error& error) {
    throw std::runtime_error(
        fmt::format("{}\n{} games are safe. Once that is put right, go on with: referee resume {}",
                    error.what(), writer.games().size(), host::shell_word(run.folder().string())));
  }
}

}  // namespace

Status start_run(arena::Plan plan, const std::vector<std::string>& programs,
                 const RunOptions& options) {
  plan.shard = options.shard;
  plan.jobs = options.jobs;
  plan.directory = std::filesystem::current_path();
  for (const std::string& program : programs) {
    if (std::string digest = file_digest(program); !digest.empty()) {
      plan.programs[program] = std::move(digest);
    }
  }
  std::error_code ignored;
  const bool folder_was_there = std::filesystem::exists(options.out, ignored);
  const arena::Run run =
      create_run(options.out.empty() ? new_run_folder(plan.kind).string() : options.out, plan);
  try {
    return finish_run(run, options.jobs, Sitting::First, options.report);
  } catch (const host::StartError&) {
    discard_if_empty(run);
    if (!folder_was_there) remove(run.folder(), ignored);
    throw;
  }
}

Status finish_run(const arena::Run& run, int jobs, Sitting sitting, const ReportOptions& options) {
  const auto scoreboard = kind_of(run).scoreboard(run);
  require_a_test(*scoreboard, options);
  arena::RunWriter writer(run, *scoreboard);
  host::catch_interrupts();
  play_the_rest(writer, jobs, sitting);
  const Status status = print_report({run, writer.games(), *scoreboard}, options);
  return host::interrupted() ? Status::Interrupted : status;
}

Status print_report(const arena::Report& report, const ReportOptions& options) {
  require_a_test(report.scoreboard, options);
  report.write(std::cout, options.format);
  const std::string shortfall = report.shortfall();
  if (options.format != arena::Format::Text && !shortfall.empty()) spdlog::warn("{}", shortfall);
  return options.require_pass && report.scoreboard.passed() != true ? Status::FaultFound
                                                                    : Status::Done;
}

std::string file_digest(const std::filesystem::path& path) {
  if (std::error_code no_path; !is_regular_file(path, no_path)) return {};
  std::ifstream file(path, std::ios::binary);
  std::string block(1 << 16, '\0');
  std::uint64_t digest = 0;
  while (const std::size_t length = file.read(block.data(), std::ssize(block)).gcount()) {
    digest = digest * 31 + replays::digest({block.data(), length});
  }
  return replays::digest_text(digest);
}

}  // namespace cli
