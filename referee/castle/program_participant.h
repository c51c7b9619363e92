// A castle player that is a program: XML over its pipes, under the clock.
#pragma once

#include "referee/castle/participant.h"
#include "referee/host/crew.h"
#include "referee/host/silence.h"
#include "sim/castle/decode.h"

namespace castle {

class ProgramParticipant : public Participant {
 public:
  // In a `first_game`, a program that fails before any output throws host::StartError.
  ProgramParticipant(host::Crew& crew, const host::Command& command, const GameOptions& options,
                     bool first_game);

  [[nodiscard]] std::optional<Turn> ask(const Prompt& prompt) override;
  void tell(const GameOver& end) override { send(end); }
  void leave() override;
  [[nodiscard]] std::string last_words() const override { return process_.log().tail(); }

 protected:
  virtual void send(const Prompt& prompt);

  host::Crew& crew_;
  host::Process& process_;
  XmlReader reader_{kMaxActionBytes};
  std::size_t slow_prompts_ = 1;  // So many of the first have the time to start as well.

 private:
  [[nodiscard]] bool read_message(Turn& turn);
  [[nodiscard]] bool is_flooding();
  [[nodiscard]] std::optional<Turn> await_answer(std::chrono::nanoseconds allowance);
  [[nodiscard]] Turn removed(Fate fate, std::string cause);

  host::Silence silence_;
  GameOptions options_;
  bool first_game_;
  std::size_t prompts_ = 0;
  bool is_listening_ = true;  // It may still read the end of its game, and exit.
};

[[nodiscard]] host::Command command_for(const Entrant& program, const GameOptions& options,
                                        std::uint64_t seed);

}  // namespace castle
