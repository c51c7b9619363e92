#include "player/luzhanqi/training/trainer.h"

#include <cmath>

namespace luzhanqi {
namespace {

// Small rounds and batches learn fastest at first. Later, larger ones have less noise.
constexpr double kFirstRoundGames = 64;
constexpr double kSeasonedRoundGames = 512;
constexpr double kLastRoundGames = 1024;
constexpr std::size_t kStepsPerRound = 16;

constexpr std::size_t kPastVersions = 12;
constexpr double kCcgcShare = 0.2;
constexpr float kWarmUpSteps = 30;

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

float Trainer::annealed(float first, float last) const {
  return first * std::pow(last / first, static_cast<float>(completed()));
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

  Progress& progress = state_.progress;
  progress.games += games_.size();
  progress.seconds +=
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  stretch.seconds = progress.seconds;
  stretch.total_games = progress.games;
  if (state_.past.size() < completed() * kPastVersions) {
    state_.past.push_back(std::make_shared<Weights>(state_.model->weights));
  }
}

void Trainer::play_games(Stretch& stretch) {
  const std::uint64_t played = state_.progress.games;
  const double first = plan_.seasoned ? kSeasonedRoundGames : kFirstRoundGames;
  const auto wanted =
      static_cast<std::uint64_t>(std::min(kLastRoundGames, std::sqrt(first * first + played)));
  games_.resize(std::min(wanted, plan_.games - played));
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
  const float temperature = annealed(plan_.seasoned ? 0.003F : 0.035F, 0.0015F);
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
  // With hidden information, self-play goes round in circles unless entropy has a bonus.
  const float temperature = annealed(plan_.seasoned ? 0.0035F : 0.008F, 0.002F);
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
  const float rate = plan_.rate * std::min(1.0F, step / kWarmUpSteps) *
                     std::lerp(1.0F, 0.02F, static_cast<float>(completed()));
  workers_.for_each(kLayout.parts.all().size(), [&](std::size_t index, int /*worker*/) {
    const Part& part = kLayout.parts.all()[index];
    std::vector<Reals> gradient(part.size);
    for (Parameters* share : gradients_) {
      calculus().add({gradient.data()}, {share->of(part).data()}, part.size, 1);
      std::ranges::fill(share->of(part), Reals{});
    }
    descend(*state_.model, *state_.momentum, part, gradient, rate, step);
  });
}

}  // namespace luzhanqi
