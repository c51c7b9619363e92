// "builtin:NAME": a castle player that is part of the referee.
#include "player/castle/builtins.h"
#include "player/castle/given_moves.h"
#include "referee/castle/seat_kind.h"
#include "referee/host/interrupt.h"

namespace castle {
namespace {

class BuiltinParticipant : public Participant {
 public:
  explicit BuiltinParticipant(const SeatRequest& request) {
    const std::string& spec = request.entrant.spec;
    try {
      player_ =
          with_moves(make_player(spec.substr(spec.find(':') + 1), request.seed), request.given);
    } catch (const std::invalid_argument& error) {
      throw host::StartError(spec, error.what());
    }
  }

  std::optional<Turn> ask(const Prompt& prompt) override {
    if (host::interrupted()) return std::nullopt;
    Action action = player_->answer(prompt);
    std::string said = to_xml(action);
    said.pop_back();  // As a program's is kept: without the line break.
    return Turn{.said = std::move(said), .action = std::move(action)};
  }

 private:
  std::unique_ptr<Player> player_;
};

bool names_builtin(std::string_view argument) { return argument.starts_with("builtin:"); }

std::unique_ptr<Participant> seat_builtin(const SeatRequest& request, host::Crew& /*crew*/) {
  return std::make_unique<BuiltinParticipant>(request);
}

void add_builtin_files(const std::string& argument, isolation::Entrants& entrants) {
  entrants.is_referee_one |= argument.starts_with("builtin:explorer");
}

}  // namespace

const SeatKind kBuiltinSeat{names_builtin, seat_builtin, add_builtin_files};

}  // namespace castle
