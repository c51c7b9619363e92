#include "referee/luzhanqi/play_game.h"

#include "player/luzhanqi/builtins.h"
#include "referee/host/interrupt.h"
#include "referee/host/seeds.h"
#include "referee/luzhanqi/builtin_participant.h"
#include "referee/luzhanqi/hosting.h"
#include "referee/luzhanqi/human/human.h"
#include "referee/luzhanqi/player_spec.h"
#include "referee/luzhanqi/program_participant.h"

namespace luzhanqi {
namespace {

std::unique_ptr<Participant> seat_builtin(const std::string& description,
                                          const PlayerContext& context, const Matchup& matchup) {
  try {
    const bool is_ready =
        matchup.hosting != nullptr && matchup.hosting->builtins.contains(description);
    return std::make_unique<BuiltinParticipant>(
        is_ready ? matchup.hosting->builtins.at(description)(context)
                 : make_player(description, context),
        traits_of(description).thinks_by_clock ? std::optional(matchup.options.margin)
                                               : std::nullopt);
  } catch (const std::invalid_argument& error) {
    throw host::StartError("builtin:" + description, error.what());
  }
}

std::unique_ptr<Participant> seat_player(const Matchup& matchup, Seat seat, host::Crew& crew) {
  const Entrant& entrant = matchup.entrants[index_of(seat)];
  const PlayerSpec spec = parse_spec(entrant.spec);
  const std::uint64_t seed = host::derive_seed(matchup.seed, number_of(seat));
  const PlayerContext context{seed, matchup.threads, &host::interrupt_flag()};
  if (spec.kind == PlayerSpec::Kind::Builtin) return seat_builtin(spec.text, context, matchup);
  if (spec.kind == PlayerSpec::Kind::Human) {
    return std::make_unique<BuiltinParticipant>(make_human(seed));
  }

  const host::Command command =
      command_for(spec, {seat, entrant.time_per_move}, matchup.options, context);
  return std::make_unique<ProgramParticipant>(crew, crew.start(command), *spec.dialect,
                                              matchup.options, matchup.first_game[index_of(seat)]);
}

SeatRecord record_for(Entrant entrant) {
  if (is_human(entrant.spec)) entrant.time_per_move = {};
  return {entrant, parse_spec(entrant.spec).dialect};
}

void with_crew(const Matchup& matchup, const std::function<void(host::Crew&)>& play) {
  const auto attempt = [&] {
    host::Crew crew(matchup.hosting != nullptr ? matchup.hosting->isolation.launcher() : nullptr);
    play(crew);
  };
  const bool has_person = is_human(matchup.entrants[0].spec) || is_human(matchup.entrants[1].spec);
  if (matchup.hosting == nullptr || has_person) return attempt();
  matchup.hosting->isolation.despite_faults(attempt);
}

}  // namespace

Replay play_game(const Matchup& matchup, const Spectator& spectator) {
  Replay replay;
  with_crew(matchup, [&](host::Crew& crew) {
    replay = {};
    replay.seats = {record_for(matchup.entrants[0]), record_for(matchup.entrants[1])};
    replay.options = matchup.options;
    replay.seed = matchup.seed;

    const auto first = seat_player(matchup, Seat::First, crew);
    const auto second = seat_player(matchup, Seat::Second, crew);
    // Nobody should type a set-up only to learn that the opponent cannot start.
    const Seat set_up_first = is_human(matchup.entrants[0].spec) ? Seat::Second : Seat::First;
    conduct_game({first.get(), second.get()}, replay, spectator, set_up_first);
    crew.dismiss();
  });
  return replay;
}

void require_startable(const Entrant& entrant, const GameOptions& options, const Hosting* hosting) {
  const Matchup matchup{.entrants = {entrant, entrant}, .options = options, .hosting = hosting};
  with_crew(matchup, [&](host::Crew& crew) {
    const auto participant = seat_player(matchup, Seat::First, crew);
    participant->tell(std::vector<Event>{start_of(Seat::First, entrant, options)});
    std::ignore = participant->ask();
    crew.remove_all();
  });
}

}  // namespace luzhanqi
