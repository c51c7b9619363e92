#include "referee/castle/play_game.h"

#include "referee/castle/seat_kind.h"
#include "referee/host/seeds.h"
#include "replays/castle/budget.h"
#include "replays/castle/playback.h"

namespace castle {
namespace {

// Tells those in `playing` whose game has just ended. Returns the rest.
Seats send_off(const Game& game, const Participants& participants, Seats playing) {
  for (int seat = 0; seat < std::ssize(participants); ++seat) {
    if ((playing & seat_bit(seat)) == 0 || game.standing(seat).fate == Fate::Playing) continue;
    playing &= ~seat_bit(seat);
    participants[seat]->tell(std::get<GameOver>(game.prompt(seat)));
    if (!game.is_over()) participants[seat]->leave();
  }
  return playing;
}

}  // namespace

void conduct_game(Replay& replay, const Participants& participants) {
  Budget budget(replay);
  Game game = replay.opening();
  for (Seats playing = ~Seats{0}; !game.is_over();
       playing = send_off(game, participants, playing)) {
    Participant& mover = *participants[game.to_move()];
    const Prompt prompt = game.prompt(game.to_move());
    const host::Clock::time_point began = host::Clock::now();
    std::optional<Turn> turn = mover.ask(prompt);
    if (!turn) break;
    turn->time = std::chrono::round<std::chrono::microseconds>(host::Clock::now() - began);
    Turn& taken = budget.record(replay, game, std::move(*turn));
    if (is_removal(game.standing(taken.seat).fate)) taken.errors = mover.last_words();
  }
  replay.result = result_of(game);
  budget.trim_errors(replay);
}

void play_game(Replay& replay, bool first_game, isolation::Isolation& isolation,
               const host::Variables& numbers) {
  isolation.despite_faults([&] {
    host::Crew crew(isolation.launcher());
    replay.turns.clear();
    Participants participants;
    for (const Entrant& entrant : replay.players) {
      const std::uint64_t seed = host::derive_seed(replay.seed, participants.size() + 1);
      participants.push_back(
          seat_kind(entrant.spec).seat({entrant, replay.options, seed, first_game, numbers}, crew));
    }
    conduct_game(replay, participants);
    crew.dismiss();
  });
}

}  // namespace castle
