#include "referee/castle/play_game.h"

#include "player/castle/builtins.h"
#include "referee/castle/program_participant.h"
#include "referee/host/interrupt.h"
#include "referee/host/seeds.h"
#include "replays/castle/budget.h"
#include "replays/castle/playback.h"

namespace castle {
namespace {

class BuiltinParticipant : public Participant {
 public:
  BuiltinParticipant(const std::string& spec, std::uint64_t seed) {
    try {
      player_ = make_player(spec.substr(spec.find(':') + 1), seed);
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

void play_game(Replay& replay, bool first_game, isolation::Isolation& isolation) {
  isolation.despite_faults([&] {
    host::Crew crew(isolation.launcher());
    replay.turns.clear();
    Participants participants;
    for (const Entrant& entrant : replay.players) {
      const std::uint64_t seed = host::derive_seed(replay.seed, participants.size() + 1);
      if (is_builtin(entrant.spec)) {
        participants.push_back(std::make_unique<BuiltinParticipant>(entrant.spec, seed));
      } else {
        participants.push_back(std::make_unique<ProgramParticipant>(
            crew, command_for(entrant, replay.options, seed), replay.options, first_game));
      }
    }
    conduct_game(replay, participants);
    crew.dismiss();
  });
}

}  // namespace castle
