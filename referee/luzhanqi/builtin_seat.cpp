// "builtin:NAME": a player that is part of the referee.
#include "referee/host/crew.h"
#include "referee/luzhanqi/builtin_participant.h"
#include "referee/luzhanqi/hosting.h"
#include "referee/luzhanqi/player_spec.h"
#include "referee/luzhanqi/seat_kind.h"

namespace luzhanqi {
namespace {

bool names_builtin(std::string_view argument) {
  return parse_spec(argument).kind == PlayerSpec::Kind::Builtin;
}

std::unique_ptr<Participant> seat_builtin(const Matchup& matchup, Seat seat,
                                          const PlayerContext& context, host::Crew& crew) {
  const std::string description = host::filled(
      parse_spec(matchup.entrants[index_of(seat)].spec).text, matchup.numbers[index_of(seat)]);
  try {
    auto player = matchup.hosting != nullptr ? matchup.hosting->factory_for(description)(context)
                                             : make_player(description, context);
    if (traits_of(description).is_engine) crew.never_hurry();
    return std::make_unique<BuiltinParticipant>(
        with_opening(std::move(player), matchup.opening.of(seat)),
        traits_of(description).thinks_by_clock ? std::optional(matchup.options.margin)
                                               : std::nullopt);
  } catch (const std::invalid_argument& error) {
    throw host::StartError("builtin:" + description, error.what());
  }
}

void add_builtin_files(std::string_view argument, isolation::Entrants& entrants) {
  const BuiltinTraits traits = traits_of(parse_spec(argument).text);
  entrants.is_referee_one |= traits.is_engine;
  for (const std::string& file : traits.files) entrants.files.push_back(file);
}

}  // namespace

const SeatKind kBuiltinSeat{names_builtin, seat_builtin, add_builtin_files};

}  // namespace luzhanqi
