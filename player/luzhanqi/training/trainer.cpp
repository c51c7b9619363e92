#include "player/luzhanqi/training/trainer.h"

#include <cmath>

namespace luzhanqi {
namespace {

// With more, the last steps of a round would learn from a policy that it has outgrown.
constexpr std::size_t kStepsPerRound = 4;

constexpr std::size_t kPastVersions = 12;
constexpr double kCcgcShare = 0.2;
constexpr float kWarmUpSteps = 30;
// A set-up's gradient is nearly all noise, and at the full rate it would soon settle on a few.
constexpr float kSetupRateShare = 0.4F;

}  // namespace

Trainer::Trainer(const TrainingPlan& plan, TrainingState& state)
    : plan_(plan),
      state_(state),
      pool_(plan.target),
      gradients_(plan.threads),
      stores_(plan.threads),
      workers_(plan.threads) {
  for (int worker = 0; worker < plan.threads; ++worker) {
    learners_.push_back(std::make_unique<Learner>(*state.model));
  }
}

double Trainer::completed() const {
  return std::min(1.0, std::max(state_.progress.seconds / (60 * plan_.minutes),
                                static_cast<double>(state_.progress.games) / plan_.games));
}

void Trainer::run_round(Stretch& stretch) {
  const auto start = std::chrono::steady_clock::now();
  play_games(stretch);
  std::vector<SetupExperience> setups = judge_setups(stretch);
  std::vector<const MoveExperience*> moves;
  std::vector<const BeliefExperience*> beliefs;
  for (const TrainingGame& game : games_) {
    for (std::size_t i = game.first_move; i < game.end_move; ++i)
      moves.push_back(&game.store->moves[i]);
    for (std::size_t i = game.first_belief; i < game.end_belief; ++i)
      beliefs.push_back(&game.store->beliefs[i]);
  }
  sim::Random random(sim::Random::derive(~plan_.seed, state_.progress.games));
  random.shuffle(moves);
  random.shuffle(beliefs);
  for (std::size_t step = 0; step < kStepsPerRound; ++step) {
    const auto share = [step](const auto& all) {
      return std::span(all.begin() + all.size() * step / kStepsPerRound,
                       all.begin() + all.size() * (step + 1) / kStepsPerRound);
    };
    stretch.losses += learn_batch({share(moves), share(beliefs), share(setups)});
    take_step();
  }

  remember();
  Progress& progress = state_.progress;
  progress.games += games_.size();
  progress.seconds +=
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  stretch.seconds = progress.seconds;
  stretch.total_games = progress.games;
}

void Trainer::remember() {
  const Parameters& latest = state_.model->weights.parameters();
  const float share = schedule().share_of_average(games_.size());
  Parameters& average = *state_.average;
  const int rows = kLayout.parts.rows();
  calculus().add({average.data()}, {average.data()}, rows, -share);
  calculus().add({average.data()}, {latest.data()}, rows, share);
  const Schedule next(state_.progress.games + games_.size(), state_.seasoned);
  if (next.era() == schedule().era()) return;
  if (state_.past.size() == kPastVersions) state_.past.erase(state_.past.begin() + 1);
  state_.past.push_back(std::make_shared<Weights>(average));
}

void Trainer::play_games(Stretch& stretch) {
  const std::uint64_t played = state_.progress.games;
  games_.resize(std::min(schedule().round_games(), plan_.games - played));
  rivals_.resize(games_.size());
  for (Store& store : stores_) {
    store.moves.clear();
    store.beliefs.clear();
  }
  const Weights& weights = state_.model->weights;
  workers_.for_each(games_.size(), [&](std::size_t i, int worker) {
    sim::Random random(sim::Random::derive(plan_.seed, played + i));
    if (plan_.outside) {
      rivals_[i] = kTarget;
      games_[i] = play_outside_game(weights, plan_.outside, random.next(), stores_[worker]);
      return;
    }
    const Pairing pairing = pool_.draw(state_.past, random.next());
    rivals_[i] = pairing.rival;
    const Rules rules = plan_.rules.value_or(random.chance(kCcgcShare) ? kCcgcRules : kCourseRules);
    games_[i] = play_training_game(weights, pairing, rules, random.next(), stores_[worker]);
  });
  for (std::size_t i = 0; i < games_.size(); ++i) {
    ++stretch.endings[rivals_[i]][games_[i].ending];
    if (rivals_[i] == kItself) stretch.self_play_plies += games_[i].plies;
    state_.progress.plies += games_[i].plies;
  }
}

// A set-up is worth its result and a bonus for being rare, compared with others against that rival.
// The bonus leaves an opponent no fixed opening to prepare against.
std::vector<SetupExperience> Trainer::judge_setups(Stretch& stretch) const {
  const float temperature = schedule().setup_temperature();
  std::array<float, kRivals> utilities{};
  std::array<float, kRivals> surprises{};
  std::array<float, kRivals> counts{};
  for (std::size_t i = 0; i < games_.size(); ++i) {
    for (const SetupTrial& trial : games_[i].setups) {
      utilities[rivals_[i]] += trial.utility;
      surprises[rivals_[i]] += trial.surprise;
      ++counts[rivals_[i]];
      stretch.setup_surprise += trial.surprise;
      ++stretch.setups;
    }
  }
  std::vector<SetupExperience> setups;
  for (std::size_t i = 0; i < games_.size(); ++i) {
    const Rival rival = rivals_[i];
    for (const SetupTrial& trial : games_[i].setups) {
      const float usual = utilities[rival] / counts[rival];
      // In Elo, more or less: else the rare losses to a flag rush would hardly count.
      const float stakes = stakes_at(std::clamp(usual, -1.0F, 1.0F));
      const float gain = (trial.utility - usual) / (stakes * stakes);
      const float rarity = trial.surprise - surprises[rival] / counts[rival];
      setups.push_back({trial.placings, gain + temperature * rarity});
    }
  }
  return setups;
}

Losses Trainer::learn_batch(const Batch& batch) {
  const float temperature = schedule().move_temperature();
  std::vector<Losses> losses(workers_.size());
  workers_.run([&](int worker) {
    Learner& learner = *learners_[worker];
    Losses sum;
    const auto learn_share = [&](const auto& all, auto learn) {
      for (std::size_t i = worker; i < all.size(); i += workers_.size()) sum += learn(all[i]);
    };
    learn_share(batch.moves, [&](const auto* move) { return learner.learn(*move, temperature); });
    learn_share(batch.beliefs, [&](const auto* belief) { return learner.learn(*belief); });
    learn_share(batch.setups, [&](const auto& setup) { return learner.learn(setup); });
    gradients_[worker] = &learner.gradient();
    losses[worker] = sum;
  });
  Losses total;
  for (const Losses& each : losses) total += each;
  return total;
}

void Trainer::take_step() {
  const std::uint64_t step = ++state_.progress.steps;
  const float rate = plan_.rate.value_or(schedule().usual_first_rate()) * schedule().rate() *
                     std::min(1.0F, step / kWarmUpSteps);
  workers_.for_each(kLayout.parts.all().size(), [&](std::size_t index, int /*worker*/) {
    const Part& part = kLayout.parts.all()[index];
    std::vector<Reals> gradient(part.size);
    for (Parameters* share : gradients_) {
      calculus().add({gradient.data()}, {share->of(part).data()}, part.size, 1);
      std::ranges::fill(share->of(part), Reals{});
    }
    descend(*state_.model, *state_.momentum, part, gradient,
            kLayout.sets_up(part) ? kSetupRateShare * rate : rate, step);
  });
}

}  // namespace luzhanqi
