// A program's path or a shell command, perhaps after the prefix of its dialect.
#include <algorithm>

#include "referee/isolation/snapshot.h"
#include "referee/luzhanqi/player_spec.h"
#include "referee/luzhanqi/program_participant.h"
#include "referee/luzhanqi/seat_kind.h"

namespace luzhanqi {
namespace {

std::unique_ptr<Participant> seat_program(const Matchup& matchup, Seat seat,
                                          const PlayerContext& context, host::Crew& crew) {
  const Entrant& entrant = matchup.entrants[index_of(seat)];
  const PlayerSpec spec = parse_spec(entrant.spec);
  host::Command command = command_for(spec, {seat, entrant.time_per_move}, matchup.options, context,
                                      matchup.opening.of(seat));
  std::ranges::copy(matchup.numbers[index_of(seat)], std::back_inserter(command.environment));
  return std::make_unique<ProgramParticipant>(crew, crew.start(command), *spec.dialect,
                                              matchup.options, matchup.first_game[index_of(seat)],
                                              matchup.opening.plies());
}

void add_program_files(std::string_view argument, isolation::Entrants& entrants) {
  entrants.commands.push_back(parse_spec(argument).text);
}

}  // namespace

const SeatKind kProgramSeat{nullptr, seat_program, add_program_files};

}  // namespace luzhanqi
