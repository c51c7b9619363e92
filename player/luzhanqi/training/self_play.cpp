#include "player/luzhanqi/training/self_play.h"

#include "player/luzhanqi/training/stranger.h"
#include "sim/luzhanqi/game.h"

namespace luzhanqi {
namespace {

// Sooner than in a real game, since by then nearly all of the result has faded.
constexpr int kTrainingMaxQuiet = 2 * kQuietHorizon;
// Against itself, it plays some games from strangers' set-ups, to learn to meet them.
constexpr double kStrangeSetups = 0.15;

Rules with_early_draw(Rules rules) {
  if (rules.reaches_quiet_limit(kTrainingMaxQuiet)) return rules;
  rules.max_quiet = kTrainingMaxQuiet;
  rules.quiet_limit_loses = false;
  return rules;
}

// A pupil as a referee seats it. It learns the enemy's army only after the game.
class SeatedPupil final : public Player {
 public:
  struct Desk {
    const Weights& weights;
    Store& store;
    sim::Random random;
    std::optional<Pupil> pupil{};
    bool gave_up = false;  // On a game that had long been quiet.
  };

  explicit SeatedPupil(Desk& desk) : desk_(desk) {}

  Setup set_up(const Start& start) override {
    return desk_.pupil.emplace(desk_.weights, start, true, desk_.random, desk_.store)
        .knowledge()
        .setup();
  }

  void hear(const Event& event) override { desk_.pupil->hear(event); }

  std::optional<Move> choose(std::chrono::nanoseconds /*limit*/) override {
    desk_.gave_up = desk_.pupil->knowledge().quiet_plies() >= kTrainingMaxQuiet;
    if (desk_.gave_up) return std::nullopt;
    return desk_.pupil->choose();
  }

 private:
  Desk& desk_;
};

Ending ending_of(std::optional<Seat> winner, Seat seat) {
  return !winner ? kDraw : winner == seat ? kWin : kLoss;
}

// An exploiter that could settle for a draw would learn nothing but to wait.
Ending stalemate_against(Rival rival) { return rival == kTarget ? kLoss : kDraw; }

TrainingGame begin_game(const Store& store) {
  return {.first_move = store.moves.size(), .first_belief = store.beliefs.size(), .store = &store};
}

void forget(const TrainingGame& game, Store& store) {
  store.moves.erase(store.moves.begin() + game.first_move, store.moves.end());
  store.beliefs.erase(store.beliefs.begin() + game.first_belief, store.beliefs.end());
}

void end_game(TrainingGame& game, Store& store, sim::Random& random) {
  thin_out(store.moves, game.first_move, random);
  game.end_move = store.moves.size();
  game.end_belief = store.beliefs.size();
}

}  // namespace

TrainingGame play_training_game(const Weights& weights, const Pairing& pairing, const Rules& rules,
                                std::uint64_t seed, Store& store) {
  Player* const opponent = pairing.opponent.get();
  TrainingGame game = begin_game(store);
  sim::Random random(seed);
  const Seat learner = kSeats[random.below(2)];
  std::array<std::optional<Pupil>, 2> pupils;
  std::array<Setup, 2> setups{};
  for (const Seat seat : kSeats) {
    auto& pupil = pupils[index_of(seat)];
    if (seat == learner || opponent == nullptr) {
      Start start{seat, {}, rules};
      if (opponent == nullptr && random.chance(kStrangeSetups)) start.setup = strange_setup(random);
      pupil.emplace(weights, start, pairing.rival >= kStranger, random, store);
    }
    setups[index_of(seat)] =
        pupil ? pupil->knowledge().setup() : opponent->set_up({seat, {}, rules});
  }

  Game board(setups, with_early_draw(rules));
  while (!board.result()) {
    const Seat mover = board.to_move();
    auto& pupil = pupils[index_of(mover)];
    const Move move = pupil ? pupil->choose() : *opponent->choose(std::chrono::milliseconds(20));
    const Ply ply = board.play(seen_by(mover, move));
    for (const Seat seat : kSeats) {
      if (pupils[index_of(seat)]) {
        pupils[index_of(seat)]->apply(seen_by(seat, ply));
      } else {
        for (const Event& event : board.events_for(seat, ply)) opponent->hear(event);
      }
    }
  }

  const std::optional<Seat> winner = board.result()->winner;
  for (const Seat seat : kSeats) {
    auto& pupil = pupils[index_of(seat)];
    if (!pupil) continue;
    const auto trial = pupil->reflect(ending_of(winner, seat), stalemate_against(pairing.rival),
                                      setups[1 - index_of(seat)]);
    if (trial) game.setups.push_back(*trial);
  }
  end_game(game, store, random);
  game.ending = ending_of(winner, learner);
  game.plies = board.plies();
  return game;
}

TrainingGame play_outside_game(const Weights& weights, const OutsideOpponent& opponent,
                               std::uint64_t seed, Store& store) {
  TrainingGame game = begin_game(store);
  SeatedPupil::Desk desk{weights, store, sim::Random(seed)};
  const Seat learner = kSeats[desk.random.below(2)];
  const auto seat_pupil = [&](const PlayerContext& /*context*/) {
    forget(game, store);
    desk.gave_up = false;
    return std::make_unique<SeatedPupil>(desk);
  };
  const OutsideResult result = opponent(seat_pupil, learner, desk.random.next());
  game.ending = desk.gave_up ? kDraw : ending_of(result.winner, learner);
  game.plies = result.plies;
  if (result.army) {
    game.setups = {*desk.pupil->reflect(game.ending, stalemate_against(kTarget), *result.army)};
  } else {
    forget(game, store);
  }
  end_game(game, store, desk.random);
  return game;
}

}  // namespace luzhanqi
