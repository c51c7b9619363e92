#include "referee/castle/play_game.h"

#include "base/text.h"
#include "referee/castle/seat_kind.h"
#include "referee/host/opening_error.h"
#include "referee/host/seeds.h"
#include "replays/castle/budget.h"
#include "replays/castle/playback.h"
#include "replays/castle/verdict_text.h"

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

void require_followed(const Replay& replay, const Turn& given, const Turn& answer,
                      const Participant& mover) {
  if (answer.action == given.action) return;
  const std::string player = player_text(replay, given.seat);
  const std::string when = "at turn " + std::to_string(replay.turns.size() + 1);
  if (!answer.action) {
    throw host::OpeningError::failed("\n" + player + " failed " + when + ": " + answer.fault +
                                     "\n" + base::indented(mover.last_words(), "  | "));
  }
  throw host::OpeningError::ignored(
      player,
      when + " it was given " + base::excerpt(collapse_space(to_xml(*given.action))) +
          ", and sent " + base::excerpt(answer.said),
      "answer the first prompts with the lines of the file that PLAY670_MOVES_FILE names, wherever "
      "that variable is set.");
}

std::optional<Turn> timed_turn(Participant& mover, const Prompt& prompt) {
  const host::Clock::time_point began = host::Clock::now();
  std::optional<Turn> turn = mover.ask(prompt);
  if (turn) turn->time = std::chrono::round<std::chrono::microseconds>(host::Clock::now() - began);
  return turn;
}

}  // namespace

void conduct_game(Replay& replay, const Participants& participants, const Stretch& stretch) {
  Budget budget(replay);
  Game game = replay.opening();
  Prompt prompt;
  replay.turns.reserve(replay.castle.rooms.size());
  for (Seats playing = ~Seats{0}; !game.is_over() && std::ssize(replay.turns) < stretch.last_turn;
       playing = send_off(game, participants, playing)) {
    Participant& mover = *participants[game.to_move()];
    const std::vector<Turn>& opening = stretch.opening.turns;
    const Turn* given =
        replay.turns.size() < opening.size() ? &opening[replay.turns.size()] : nullptr;
    game.update_prompt(game.to_move(), prompt);
    std::optional<Turn> turn =
        given != nullptr && !given->action
            ? Turn{.said = given->said, .fault = given->fault, .removal = given->removal}
            : timed_turn(mover, prompt);
    if (!turn) break;
    if (given != nullptr) {
      require_followed(replay, *given, *turn, mover);
      ++replay.given_turns;
    }
    Turn& taken = budget.record(replay, game, std::move(*turn));
    if (is_removal(game.standing(taken.seat).fate)) taken.errors = mover.last_words();
  }
  replay.result = result_of(game);
  budget.trim_errors(replay);
}

void play_game(Replay& replay, bool first_game, isolation::Isolation& isolation,
               const host::Variables& numbers, const Stretch& stretch) {
  isolation.despite_faults([&] {
    host::Crew crew(isolation.launcher());
    replay.turns.clear();
    replay.given_turns = 0;
    Participants participants;
    for (const Entrant& entrant : replay.players) {
      const int seat = static_cast<int>(participants.size());
      if (auto stand_in = stretch.stand_in ? stretch.stand_in(seat) : nullptr) {
        participants.push_back(std::move(stand_in));
        continue;
      }
      const std::uint64_t seed =
          host::derive_seed(stretch.players_seed.value_or(replay.seed), seat + 1);
      participants.push_back(
          seat_kind(entrant.spec)
              .seat({entrant, replay.options, seed, first_game, numbers, stretch.opening.of(seat)},
                    crew));
    }
    conduct_game(replay, participants, stretch);
    crew.dismiss();
  });
}

}  // namespace castle
