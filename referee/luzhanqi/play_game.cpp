#include "referee/luzhanqi/play_game.h"

#include "player/luzhanqi/builtins.h"
#include "referee/host/interrupt.h"
#include "referee/host/seeds.h"
#include "referee/human/human.h"
#include "referee/luzhanqi/builtin_participant.h"
#include "referee/luzhanqi/hosting.h"
#include "referee/luzhanqi/player_spec.h"
#include "referee/luzhanqi/program_participant.h"

namespace luzhanqi {
namespace {

std::unique_ptr<Participant> seat_builtin(const std::string& description,
                                          const PlayerContext& context, const Fixture& fixture) {
  try {
    const bool is_ready =
        fixture.hosting != nullptr && fixture.hosting->builtins.contains(description);
    return std::make_unique<BuiltinParticipant>(
        is_ready ? fixture.hosting->builtins.at(description)(context)
                 : make_player(description, context),
        traits_of(description).thinks_by_clock ? std::optional(fixture.options.margin)
                                               : std::nullopt);
  } catch (const std::invalid_argument& error) {
    throw host::StartError("builtin:" + description, error.what());
  }
}

std::unique_ptr<Participant> seat_player(const Fixture& fixture, Seat seat, host::Crew& crew) {
  const Entrant& entrant = fixture.entrants[index_of(seat)];
  const PlayerSpec spec = parse_spec(entrant.spec);
  const std::uint64_t seed = host::derive_seed(fixture.seed, number_of(seat));
  const PlayerContext context{seed, fixture.threads, &host::interrupt_flag()};
  if (spec.kind == PlayerSpec::Kind::Builtin) return seat_builtin(spec.text, context, fixture);
  if (spec.kind == PlayerSpec::Kind::Human) {
    return std::make_unique<BuiltinParticipant>(make_human(seed));
  }

  const host::Command command =
      command_for(spec, {seat, entrant.time_per_move}, fixture.options, context);
  return std::make_unique<ProgramParticipant>(crew, crew.start(command), *spec.dialect,
                                              fixture.options, fixture.first_game[index_of(seat)]);
}

SeatRecord record_for(Entrant entrant) {
  if (is_human(entrant.spec)) entrant.time_per_move = {};
  return {entrant, parse_spec(entrant.spec).dialect};
}

void with_crew(const Fixture& fixture, const std::function<void(host::Crew&)>& play) {
  const auto attempt = [&] {
    host::Crew crew(fixture.hosting != nullptr ? fixture.hosting->isolation.launcher() : nullptr);
    play(crew);
  };
  const bool has_person = is_human(fixture.entrants[0].spec) || is_human(fixture.entrants[1].spec);
  if (fixture.hosting == nullptr || has_person) return attempt();
  fixture.hosting->isolation.despite_faults(attempt);
}

}  // namespace

Replay play_game(const Fixture& fixture, const Spectator& spectator) {
  Replay replay;
  with_crew(fixture, [&](host::Crew& crew) {
    replay = {};
    replay.seats = {record_for(fixture.entrants[0]), record_for(fixture.entrants[1])};
    replay.options = fixture.options;
    replay.seed = fixture.seed;

    const auto first = seat_player(fixture, Seat::First, crew);
    const auto second = seat_player(fixture, Seat::Second, crew);
    // Nobody should type a set-up only to learn that the opponent cannot start.
    const Seat set_up_first = is_human(fixture.entrants[0].spec) ? Seat::Second : Seat::First;
    conduct_game({first.get(), second.get()}, replay, spectator, set_up_first);
    crew.dismiss();
  });
  return replay;
}

void require_startable(const Entrant& entrant, const GameOptions& options, const Hosting* hosting) {
  const Fixture fixture{.entrants = {entrant, entrant}, .options = options, .hosting = hosting};
  with_crew(fixture, [&](host::Crew& crew) {
    const auto participant = seat_player(fixture, Seat::First, crew);
    participant->tell(std::vector<Event>{start_of(Seat::First, entrant, options)});
    std::ignore = participant->ask();
    crew.remove_all();
  });
}

}  // namespace luzhanqi
