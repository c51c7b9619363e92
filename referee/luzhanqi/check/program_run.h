// One run of the program under examination.
#pragma once

#include "referee/check/metered_launcher.h"
#include "referee/luzhanqi/check/examiner.h"
#include "referee/luzhanqi/game_loop.h"
#include "referee/luzhanqi/player_spec.h"
#include "referee/luzhanqi/program_participant.h"

namespace check {

struct Candidate {
  luzhanqi::Entrant entrant;
  luzhanqi::GameOptions options;
  std::uint64_t seed = 0;  // For the player alone, with `options.seed_players`.
  bool prototype = false;  // It is to send its opening messages and exit, with no referee there.

  [[nodiscard]] luzhanqi::PlayerSpec spec() const { return luzhanqi::parse_spec(entrant.spec); }
  [[nodiscard]] bool has_options() const { return spec().dialect->has_options(); }
  // With the dialect's usual options. `run` counts the runs, to vary the seed.
  [[nodiscard]] host::Command command(const luzhanqi::Start& start, int run) const;
};

struct CommandLine {
  luzhanqi::Seat seat;
  std::string time;  // For a move, as it is spelled.
};

// What a program did once nothing more was due from it.
struct ProgramEnd {
  std::string output;
  std::optional<host::Exit> exit;
  bool waited_for_end_of_input = false;
  std::string errors;

  [[nodiscard]] bool clean() const { return exit && exit->clean(); }
  [[nodiscard]] std::string describe() const;
};

class ProgramRun {
 public:
  ProgramRun(const Candidate& candidate, const CommandLine& line, int run,
             MeteredLauncher& launcher);

  // Its options, or its seat if it has none: to open evidence with.
  [[nodiscard]] const std::string& title() const { return title_; }
  [[nodiscard]] const host::Process& process() const { return process_; }
  void require_started() const { participant_.require_started(); }

  // Plays against an Examiner until `go_on` says no, or the game is over.
  [[nodiscard]] luzhanqi::Replay play(Hunter hunter, std::function<void(int)> pause,
                                      const luzhanqi::Spectator& go_on);
  // The same, until it has sent its first `moves` moves: none or one.
  [[nodiscard]] luzhanqi::Replay play_opening(int moves);
  // Gives it time to speak out of turn, and returns early if it does.
  void pause(std::chrono::nanoseconds time);
  void announce(const luzhanqi::End& end);
  // Waits for its exit: first with its input open, and then with it closed.
  [[nodiscard]] ProgramEnd wait_for_end();

 private:
  [[nodiscard]] host::Command command(const std::string& time, int run);
  [[nodiscard]] bool was_late_in(const luzhanqi::Replay& replay) const;

  const Candidate& candidate_;
  MeteredLauncher& launcher_;
  luzhanqi::Start start_;
  std::string title_;
  host::Crew crew_;
  host::Process& process_;
  luzhanqi::ProgramParticipant participant_;
};

}  // namespace check
