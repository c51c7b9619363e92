#include "referee/luzhanqi/play_game.h"

#include "referee/host/crew.h"
#include "referee/host/interrupt.h"
#include "referee/host/seeds.h"
#include "referee/luzhanqi/hosting.h"
#include "referee/luzhanqi/player_spec.h"
#include "referee/luzhanqi/seat_kind.h"

namespace luzhanqi {
namespace {

std::unique_ptr<Participant> seat_player(const Matchup& matchup, Seat seat, host::Crew& crew) {
  if (auto stand_in = matchup.stand_in ? matchup.stand_in(seat) : nullptr) return stand_in;
  const PlayerContext context{host::derive_seed(matchup.seed, number_of(seat)), matchup.threads,
                              &host::interrupt_flag()};
  return seat_kind(matchup.entrants[index_of(seat)].spec).seat(matchup, seat, context, crew);
}

SeatRecord record_for(Entrant entrant) {
  if (is_person(entrant)) entrant.time_per_move = {};
  return {entrant, parse_spec(entrant.spec).dialect};
}

void with_crew(const Matchup& matchup, const std::function<void(host::Crew&)>& play) {
  const auto attempt = [&] {
    host::Crew crew(matchup.hosting != nullptr ? matchup.hosting->isolation.launcher() : nullptr);
    play(crew);
  };
  const bool has_person = is_person(matchup.entrants[0]) || is_person(matchup.entrants[1]);
  if (matchup.hosting == nullptr || has_person) return attempt();
  matchup.hosting->isolation.despite_faults(attempt);
}

}  // namespace

Replay play_game(const Matchup& matchup, const Spectator& spectator) {
  require_playable(matchup.opening, matchup.options.rules);
  Replay replay;
  with_crew(matchup, [&](host::Crew& crew) {
    replay = {};
    replay.seats = {record_for(matchup.entrants[0]), record_for(matchup.entrants[1])};
    replay.options = matchup.options;
    replay.seed = matchup.seed;

    const auto first = seat_player(matchup, Seat::First, crew);
    const auto second = seat_player(matchup, Seat::Second, crew);
    // Nobody should type a set-up only to learn that the opponent cannot start.
    const Seat set_up_first = is_person(matchup.entrants[0]) ? Seat::Second : Seat::First;
    conduct_game({first.get(), second.get()}, replay, spectator, set_up_first, matchup.opening);
    crew.dismiss();
  });
  return replay;
}

void require_startable(const Entrant& entrant, const GameOptions& options, const Hosting* hosting) {
  const Matchup matchup{.entrants = {entrant, entrant}, .options = options, .hosting = hosting};
  with_crew(matchup, [&](host::Crew& crew) {
    const auto participant = seat_player(matchup, Seat::First, crew);
    const Start start = start_of(Seat::First, entrant, options);
    participant->tell(std::vector{parse_spec(entrant.spec).dialect->first_event(start)});
    std::ignore = participant->ask();
    crew.remove_all();
  });
}

}  // namespace luzhanqi
