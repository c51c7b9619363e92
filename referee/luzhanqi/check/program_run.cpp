#include "referee/luzhanqi/check/program_run.h"

#include <fmt/ranges.h>
#include <spdlog/spdlog.h>

#include "referee/check/environment.h"
#include "referee/check/patience.h"
#include "referee/host/seeds.h"
#include "referee/luzhanqi/player_spec.h"
#include "sim/luzhanqi/tokens.h"

namespace check {

using namespace luzhanqi;

host::Command Candidate::command(const Start& start, int run) const {
  host::Command command = command_for(spec(), start, options,
                                      {host::derive_seed(seed, run), threads_for_each_player(1)});
  if (prototype) command.environment.emplace_back("PLAY4500_WAIT");
  return in_plain_environment(std::move(command));
}

std::string ProgramEnd::describe() const {
  if (!exit) return "did not exit, not even at the end of its input";
  return exit->describe() + (waited_for_end_of_input ? ", but only at the end of its input" : "");
}

ProgramRun::ProgramRun(const Candidate& candidate, const CommandLine& line, int run,
                       MeteredLauncher& launcher)
    : candidate_(candidate),
      launcher_(launcher),
      start_{line.seat, parse_time(line.time).value()},
      crew_(&launcher),
      process_(crew_.start(command(line.time, run))),
      participant_(crew_, process_, *candidate.spec().dialect, candidate.options, false) {
  spdlog::debug("started with {}", title_);
  if (candidate.prototype) process_.close_input();
}

host::Command ProgramRun::command(const std::string& time, int run) {
  host::Command command = candidate_.command(start_, run);
  title_ = "as player " + to_string(start_.seat);
  if (!command.arguments.empty()) {
    command.arguments.back() = time;
    title_ = fmt::format("{}", fmt::join(command.arguments, " "));
  }
  return command;
}

Replay ProgramRun::play(Hunter hunter, std::function<void(int)> pause, const Spectator& go_on) {
  const int own = index_of(start_.seat);
  Replay replay;
  replay.options = candidate_.options;
  replay.seats[own] = {candidate_.entrant, candidate_.spec().dialect};
  replay.seats[own].entrant.time_per_move = start_.time_per_move;
  replay.seats[1 - own].entrant = {"examiner", "examiner", start_.time_per_move};
  replay.seed = candidate_.seed;
  Examiner examiner(std::move(hunter), replay.seats[own], std::move(pause));
  std::array<Participant*, 2> participants{&examiner, &examiner};
  participants[own] = &participant_;
  conduct_game(
      participants, replay,
      [&](const Game& game, const Replay& record) {
        examiner.look_at(game.position());
        return go_on(game, record);
      },
      start_.seat);
  if (was_late_in(replay)) launcher_.doubt();
  return replay;
}

// A referee that is itself kept waiting lets a late move pass.
bool ProgramRun::was_late_in(const Replay& replay) const {
  for (std::size_t i = index_of(start_.seat); i < replay.moves.size(); i += 2) {
    if (replay.moves[i].time > start_.time_per_move + candidate_.options.margin) return true;
  }
  return replay.result.reason == Reason::Timeout;
}

Replay ProgramRun::play_opening(int moves) {
  return play(
      Hunter(Aim::Peace, 0), [](int /*moves*/) {},
      [&](const Game& game, const Replay&) { return game.plies() < moves; });
}

void ProgramRun::pause(std::chrono::nanoseconds time) {
  give_time_to_speak(launcher_, time, [this](host::Clock::time_point deadline) {
    return participant_.listen(deadline) == host::Heard::Deadline;
  });
}

void ProgramRun::announce(const End& end) { participant_.tell(std::vector<Event>{end}); }

ProgramEnd ProgramRun::wait_for_end() {
  constexpr std::size_t kMostOutput = 4096;
  const auto patience = std::chrono::seconds(1) + candidate_.options.margin;
  ProgramEnd program_end;
  program_end.output = participant_.unasked();
  const auto await_exit = [&] {
    give_time_to_exit(launcher_, crew_, process_, patience, [&](std::string_view bytes) {
      if (program_end.output.size() < kMostOutput) program_end.output += bytes;
      return false;
    });
  };
  await_exit();
  if (!process_.exit()) {
    program_end.waited_for_end_of_input = !candidate_.prototype;
    process_.close_input();
    await_exit();
  }
  program_end.output.erase(0, program_end.output.find_first_not_of(" \t\n\v\f\r"));
  program_end.exit = process_.exit();
  program_end.errors = process_.log().tail();
  return program_end;
}

}  // namespace check
