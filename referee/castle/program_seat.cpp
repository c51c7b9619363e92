// A castle program's path, or a shell command.
#include <algorithm>

#include "referee/castle/program_participant.h"
#include "referee/castle/seat_kind.h"

namespace castle {
namespace {

std::unique_ptr<Participant> seat_program(const SeatRequest& request, host::Crew& crew) {
  host::Command command = command_for(request.entrant, request.options, request.seed);
  std::ranges::copy(request.numbers, std::back_inserter(command.environment));
  return std::make_unique<ProgramParticipant>(crew, command, request.options, request.first_game);
}

void add_program_files(const std::string& argument, isolation::Entrants& entrants) {
  if (std::ranges::count(entrants.commands, argument) == 0) entrants.commands.push_back(argument);
}

}  // namespace

const SeatKind kProgramSeat{nullptr, seat_program, add_program_files};

}  // namespace castle
