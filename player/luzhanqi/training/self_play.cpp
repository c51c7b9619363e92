#include "player/luzhanqi/training/self_play.h"

#include "player/luzhanqi/network/impatience.h"
#include "player/luzhanqi/network/softmax.h"
#include "player/luzhanqi/sparring/sparring.h"
#include "player/luzhanqi/training/stranger.h"
#include "sim/luzhanqi/game.h"

namespace luzhanqi {
namespace {

// How far each target trusts what happened later over what the network expected (TD lambda).
constexpr float kAdvantageTrace = 0.6F;
constexpr float kValueTrace = 0.85F;
constexpr float kSetupTrace = 0.97F;
// Sooner than in a real game, since by then nearly all of the result has faded.
constexpr int kTrainingMaxQuiet = 2 * kQuietHorizon;
// Moves that turned out within this of expectation teach little, and only some are kept.
constexpr float kDullAdvantage = 0.08F;
// Against itself, it plays some games from strangers' set-ups, to learn to meet them.
constexpr double kStrangeSetups = 0.15;
// The belief is costly, and has much the same to learn from each turn of one game.
constexpr double kBeliefLessons = 0.25;

Rules with_early_draw(Rules rules) {
  if (rules.reaches_quiet_limit(kTrainingMaxQuiet)) return rules;
  rules.max_quiet = kTrainingMaxQuiet;
  rules.quiet_limit_loses = false;
  return rules;
}

Setup strange_setup(sim::Random& random) {
  constexpr std::array kMakers{make_random_player, make_stranger, make_rusher};
  const auto maker = kMakers[random.below(kMakers.size())];
  return maker(random.next())->set_up({Seat::First});
}

// One seat that the learner plays.
class Pupil {
 public:
  Pupil(const Weights& weights, Seat seat, const Rules& rules, bool strange, sim::Random& random)
      : random_(random),
        network_(weights),
        perception_(Knowledge(seat, strange ? strange_setup(random) : own_setup(weights), rules)) {}

  [[nodiscard]] const Setup& setup() const { return perception_.knowledge().setup(); }
  void apply(const Ply& ply) {
    perception_.apply(ply);
    history_.follow(perception_);
    if (!turns_.empty()) turns_.back().kept *= patience(perception_.knowledge().quiet_plies());
  }

  Move choose(const Setup& enemy_army, std::vector<MoveExperience>& store) {
    network_.look(perception_);
    const auto scores = network_.move_scores();
    odds_.resize(scores.size());
    softmax(scores, odds_);
    const int choice = random_.weighted(odds_);
    turns_.push_back({store.size()});
    store.push_back({perception_, enemy_army, choice, odds_[choice], network_.prospects()});
    if (random_.chance(kBeliefLessons)) {
      store.back().evidence = std::make_shared<Evidence>(evidence_of(perception_, history_));
    }
    return network_.features().moves[choice];
  }

  // Goes back over its turns, replacing what it expected by what came of it.
  void reflect(Ending ending, Ending stalemate, std::vector<MoveExperience>& store,
               TrainingGame& game) {
    Prospects for_value{};
    for_value[ending == kDraw ? stalemate : ending] = 1;
    Prospects for_move = for_value;
    float for_setup = utility(for_value);
    for (; !turns_.empty(); turns_.pop_back()) {
      MoveExperience& experience = store[turns_.back().place];
      const Prospects expected = experience.prospects;
      for_move = faded(for_move, turns_.back().kept, stalemate);
      for_value = faded(for_value, turns_.back().kept, stalemate);
      experience.advantage = utility(for_move) - utility(expected);
      experience.prospects = for_value;
      for_setup = std::lerp(utility(expected), for_setup, kSetupTrace);
      for (int i = 0; i < kEndings; ++i) {
        for_move[i] = std::lerp(expected[i], for_move[i], kAdvantageTrace);
        for_value[i] = std::lerp(expected[i], for_value[i], kValueTrace);
      }
    }
    if (trial_) game.setups.push_back({trial_->placings, trial_->surprise, for_setup});
  }

 private:
  struct Turn {
    std::size_t place;  // In the store.
    float kept = 1;     // How much of a result lasts until the next turn.
  };

  Setup own_setup(const Weights& weights) {
    SetupNetwork network(weights);
    trial_ = SetupTrial{network.sample(random_), 0, 0};
    for (std::size_t step = 0; step < kArmySize; ++step) {
      trial_->surprise -=
          std::log(network.next({trial_->placings.data(), step}).odds[trial_->placings[step]]);
    }
    return setup_of(trial_->placings, random_);
  }

  sim::Random& random_;
  Network network_;
  std::optional<SetupTrial> trial_;
  Perception perception_;
  EnemyHistory history_;
  std::vector<Turn> turns_;
  std::vector<float> odds_;
};

// A pupil as a referee seats it. It learns the enemy's army only after the game.
class SeatedPupil final : public Player {
 public:
  struct Desk {
    const Weights& weights;
    std::vector<MoveExperience>& store;
    sim::Random random;
    std::optional<Pupil> pupil{};
    bool gave_up = false;  // On a game that had long been quiet.
  };

  explicit SeatedPupil(Desk& desk) : desk_(desk) {}

  Setup set_up(const Start& start) override {
    const Setup& setup =
        desk_.pupil.emplace(desk_.weights, start.seat, start.rules, false, desk_.random).setup();
    knowledge_.emplace(start.seat, setup, start.rules);
    return setup;
  }

  void hear(const Event& event) override {
    if (const std::optional<Ply> ply = knowledge_->hear(event)) desk_.pupil->apply(*ply);
  }

  std::optional<Move> choose(std::chrono::nanoseconds /*limit*/) override {
    desk_.gave_up = knowledge_->quiet_plies() >= kTrainingMaxQuiet;
    if (desk_.gave_up) return std::nullopt;
    return desk_.pupil->choose({}, desk_.store);
  }

 private:
  Desk& desk_;
  std::optional<Knowledge> knowledge_;
};

Ending ending_of(std::optional<Seat> winner, Seat seat) {
  return !winner ? kDraw : winner == seat ? kWin : kLoss;
}

// An exploiter that could settle for a draw would learn nothing but to wait.
Ending stalemate_against(Rival rival) { return rival == kTarget ? kLoss : kDraw; }

// Those that stay stand for those that go, so the gradient is right on average.
void thin_out(std::vector<MoveExperience>& store, std::size_t first, sim::Random& random) {
  auto end = store.begin() + static_cast<std::ptrdiff_t>(first);
  for (auto move = end; move != store.end(); ++move) {
    const float kept = std::clamp(std::abs(move->advantage) / kDullAdvantage, 0.2F, 1.0F);
    move->weight = 1 / kept;
    if (random.chance(kept)) *end++ = *move;
  }
  store.erase(end, store.end());
}

}  // namespace

TrainingGame play_training_game(const Weights& weights, const Pairing& pairing, const Rules& rules,
                                std::uint64_t seed, std::vector<MoveExperience>& store) {
  Player* const opponent = pairing.opponent.get();
  TrainingGame game;
  game.store = &store;
  game.first_move = store.size();
  sim::Random random(seed);
  const Seat learner = kSeats[random.below(2)];
  std::array<std::optional<Pupil>, 2> pupils;
  std::array<Setup, 2> setups{};
  for (const Seat seat : kSeats) {
    auto& pupil = pupils[index_of(seat)];
    if (seat == learner || opponent == nullptr) {
      pupil.emplace(weights, seat, rules, opponent == nullptr && random.chance(kStrangeSetups),
                    random);
    }
    setups[index_of(seat)] = pupil ? pupil->setup() : opponent->set_up({seat, {}, rules});
  }

  Game board(setups, with_early_draw(rules));
  while (!board.result()) {
    const Seat mover = board.to_move();
    auto& pupil = pupils[index_of(mover)];
    const Move move = pupil ? pupil->choose(setups[1 - index_of(mover)], store)
                            : *opponent->choose(std::chrono::milliseconds(20));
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
    if (pupil)
      pupil->reflect(ending_of(winner, seat), stalemate_against(pairing.rival), store, game);
  }
  thin_out(store, game.first_move, random);
  game.end_move = store.size();
  game.ending = ending_of(winner, learner);
  game.plies = board.plies();
  return game;
}

TrainingGame play_outside_game(const Weights& weights, const OutsideOpponent& opponent,
                               std::uint64_t seed, std::vector<MoveExperience>& store) {
  TrainingGame game;
  game.store = &store;
  game.first_move = store.size();
  const auto first_move = [&] {
    return store.begin() + static_cast<std::ptrdiff_t>(game.first_move);
  };
  SeatedPupil::Desk desk{weights, store, sim::Random(seed)};
  const Seat learner = kSeats[desk.random.below(2)];
  const auto seat_pupil = [&](const PlayerContext& /*context*/) {
    store.erase(first_move(), store.end());
    desk.gave_up = false;
    return std::make_unique<SeatedPupil>(desk);
  };
  const OutsideResult result = opponent(seat_pupil, learner, desk.random.next());
  game.ending = desk.gave_up ? kDraw : ending_of(result.winner, learner);
  game.plies = result.plies;
  if (result.army) {
    for (auto move = first_move(); move != store.end(); ++move) move->enemy_army = *result.army;
    desk.pupil->reflect(game.ending, stalemate_against(kTarget), store, game);
    thin_out(store, game.first_move, desk.random);
  } else {
    store.erase(first_move(), store.end());
  }
  game.end_move = store.size();
  return game;
}

}  // namespace luzhanqi
