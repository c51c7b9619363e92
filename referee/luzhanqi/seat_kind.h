// The kinds of player that can take a seat. Each is defined in the file of its name.
#pragma once

#include <memory>

#include "player/luzhanqi/player.h"
#include "referee/luzhanqi/play_game.h"

namespace host {
class Crew;
}
namespace isolation {
struct Entrants;
}

namespace luzhanqi {

struct SeatKind {
  // Whether a player on the command line is of this kind. Null for programs.
  bool (*claims)(std::string_view argument);
  // Throws host::StartError. Any process that it needs joins the `crew`.
  std::unique_ptr<Participant> (*seat)(const Matchup& matchup, Seat seat,
                                       const PlayerContext& context, host::Crew& crew);
  // Adds the programs and files that a run must keep as they were. Null if there are none.
  void (*add_files)(std::string_view argument, isolation::Entrants& entrants) = nullptr;
  // A person has no clock, plays in no run, and is never made to play a game again.
  bool is_person = false;
};

extern const SeatKind kHumanSeat;
extern const SeatKind kBuiltinSeat;
extern const SeatKind kProgramSeat;

// The first kind that claims it. What none claims is a program, since any text is a command.
[[nodiscard]] inline const SeatKind& seat_kind(std::string_view argument) {
  for (const SeatKind* kind : {&kHumanSeat, &kBuiltinSeat}) {
    if (kind->claims(argument)) return *kind;
  }
  return kProgramSeat;
}

[[nodiscard]] inline bool is_person(const Entrant& entrant) {
  return seat_kind(entrant.spec).is_person;
}

}  // namespace luzhanqi
