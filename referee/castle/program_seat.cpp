// A castle program's path, or a shell command.
#include <algorithm>

#include "base/files.h"
#include "base/temporary_folder.h"
#include "player/castle/given_moves.h"
#include "referee/castle/program_participant.h"
#include "referee/castle/seat_kind.h"

namespace castle {
namespace {

// It keeps the file of its given actions for as long as it plays.
class ProgramWithMoves : public ProgramParticipant {
 public:
  ProgramWithMoves(host::Crew& crew, const host::Command& command, const SeatRequest& request,
                   base::TemporaryFolder folder)
      : ProgramParticipant(crew, command, request.options, request.first_game),
        folder_(std::move(folder)) {
    slow_prompts_ = request.given.size();
  }

 private:
  base::TemporaryFolder folder_;
};

std::unique_ptr<Participant> seat_program(const SeatRequest& request, host::Crew& crew) {
  host::Command command = command_for(request.entrant, request.options, request.seed);
  std::ranges::copy(request.numbers, std::back_inserter(command.environment));
  if (request.given.empty()) {
    return std::make_unique<ProgramParticipant>(crew, command, request.options, request.first_game);
  }
  base::TemporaryFolder folder("referee-moves-");
  const std::filesystem::path file = absolute(folder / "moves.xml");
  std::string lines;
  for (const Action& action : request.given) lines += to_xml(action);
  base::write_atomically(file, lines);
  command.environment.push_back(kMovesFileVariable + ("=" + file.string()));
  return std::make_unique<ProgramWithMoves>(crew, command, request, std::move(folder));
}

void add_program_files(const std::string& argument, isolation::Entrants& entrants) {
  if (std::ranges::count(entrants.commands, argument) == 0) entrants.commands.push_back(argument);
}

}  // namespace

const SeatKind kProgramSeat{nullptr, seat_program, add_program_files};

}  // namespace castle
