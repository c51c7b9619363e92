// A program in a seat: its pipes, its dialect and its clock.
#pragma once

#include "referee/host/crew.h"
#include "referee/host/silence.h"
#include "referee/luzhanqi/participant.h"
#include "replays/luzhanqi/replay.h"
#include "sim/luzhanqi/game_clock.h"

namespace luzhanqi {

class ProgramParticipant final : public Participant {
 public:
  // In its `first_game`, a non-zero exit before any output makes ask() throw host::StartError.
  ProgramParticipant(host::Crew& crew, host::Process& process, const Dialect& dialect,
                     const GameOptions& options, bool first_game, int given_plies = 0)
      : crew_(crew),
        process_(process),
        dialect_(dialect),
        options_(options),
        first_game_(first_game),
        given_plies_(given_plies),
        reader_(dialect) {}

  void tell(std::span<const Event> events) override;
  [[nodiscard]] Answer ask() override;
  [[nodiscard]] std::string last_errors() const override { return process_.log().tail(); }

  // Reads until a message is complete, or the deadline, and judges nothing.
  host::Heard listen(host::Clock::time_point deadline);
  // What has been read and not asked for.
  [[nodiscard]] std::string unasked() const;
  // As Process::require_started(), with a hint if the player seems to speak another dialect.
  void require_started() const;

 private:
  [[nodiscard]] bool has_spoken_early();
  [[nodiscard]] Answer early_answer();
  [[nodiscard]] Answer awaited_answer();
  [[nodiscard]] Answer take_received();
  [[nodiscard]] Answer failed(Reason reason, std::string rule) const;
  [[nodiscard]] std::string timeout_rule() const;

  host::Crew& crew_;
  host::Process& process_;
  const Dialect& dialect_;
  GameOptions options_;
  bool first_game_;
  int given_plies_;  // These are on no clock, and have the time to start as well as their own.

  MessageReader reader_;
  Listener listener_;
  bool owes_name_ = false;
  host::Silence silence_;
  std::optional<Received> received_;  // Complete, and not yet asked for.
  Start start_{};
  GameClock clock_;
  int turns_ = 0;  // Of either player.
  bool early_ = false;
  host::Clock::time_point began_;
  host::Clock::time_point deadline_;
};

}  // namespace luzhanqi
