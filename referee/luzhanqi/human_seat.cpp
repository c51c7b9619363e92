// "human": a person at the terminal.
#include "referee/luzhanqi/builtin_participant.h"
#include "referee/luzhanqi/human/human.h"
#include "referee/luzhanqi/player_spec.h"
#include "referee/luzhanqi/seat_kind.h"

namespace luzhanqi {
namespace {

std::unique_ptr<Participant> seat_human(const Matchup& matchup, Seat seat,
                                        const PlayerContext& context, host::Crew& /*crew*/) {
  return std::make_unique<BuiltinParticipant>(
      with_opening(make_human(context.seed), matchup.opening.of(seat)));
}

}  // namespace

const SeatKind kHumanSeat{.claims = is_human, .seat = seat_human, .is_person = true};

}  // namespace luzhanqi
