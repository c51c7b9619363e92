// The kinds of player that can take a seat in a castle. Each is defined in the file of its name.
#pragma once

#include <memory>
#include <vector>

#include "referee/castle/participant.h"
#include "referee/host/crew.h"
#include "referee/host/placeholders.h"
#include "referee/isolation/snapshot.h"

namespace castle {

struct SeatRequest {
  const Entrant& entrant;
  const GameOptions& options;
  std::uint64_t seed;
  bool first_game;
  host::Variables numbers{};    // For a program's environment and placeholders.
  std::vector<Action> given{};  // Its first actions.
};

struct SeatKind {
  // Whether a player on the command line is of this kind. Null for programs.
  bool (*claims)(std::string_view argument);
  // Throws host::StartError. Any process that it needs joins the `crew`.
  std::unique_ptr<Participant> (*seat)(const SeatRequest& request, host::Crew& crew);
  // Adds the programs and files that a run must keep as they were.
  void (*add_files)(const std::string& argument, isolation::Entrants& entrants);
};

extern const SeatKind kBuiltinSeat;
extern const SeatKind kProgramSeat;

// The first kind that claims it. What none claims is a program, since any text is a command.
[[nodiscard]] inline const SeatKind& seat_kind(std::string_view argument) {
  for (const SeatKind* kind : {&kBuiltinSeat}) {
    if (kind->claims(argument)) return *kind;
  }
  return kProgramSeat;
}

}  // namespace castle
