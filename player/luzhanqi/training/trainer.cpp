#include "player/luzhanqi/training/trainer.h"

#include <atomic>
#include <cmath>

namespace luzhanqi {
namespace {

// Small rounds and batches learn fastest at first. Later, larger ones have less noise.
constexpr double kFirstRoundGames = 64;
constexpr double kSeasonedRoundGames = 512;
constexpr double kLastRoundGames = 1024;
constexpr std::size_t kStepsPerRound = 16;

constexpr std::size_t kPastVersions = 12;
constexpr float kWarmUpSteps = 30;

}  // namespace

Trainer::Trainer(const TrainingPlan& plan, TrainingState& state)
    : plan_(plan),
      state_(state),
      pool_(plan.target),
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
  for (const TrainingGame& game : games_) {
    for (std::size_t i = game.first_move; i < game.end_move; ++i)
      moves.push_back(&(*game.store)[i]);
  }
  sim::Random(sim::Random::derive(~plan_.seed, state_.progress.games)).shuffle(moves);
  for (std::size_t step = 0; step < kStepsPerRound; ++step) {
    const auto share = [step](const auto& all) {
      return std::span(all.begin() + all.size() * step / kStepsPerRound,
                       all.begin() + all.size() * (step + 1) / kStepsPerRound);
    };
    stretch.losses += learn_batch(share(moves), share(setups));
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
  std::atomic<std::size_t> next = 0;
  workers_.run([&](int worker) {
    stores_[worker].moves.clear();
    for (std::size_t i = next++; i < games_.size(); i = next++) {
      sim::Random random(sim::Random::derive(plan_.seed, played + i));
      if (plan_.outside) {
        rivals_[i] = kTarget;
        games_[i] = play_outside_game(state_.model->weights, plan_.outside, random.next(),
                                      stores_[worker].moves);
        continue;
      }
      const Pairing pairing = pool_.draw(state_.past, random.next());
      rivals_[i] = pairing.rival;
      games_[i] = play_training_game(state_.model->weights, pairing, plan_.rules, random.next(),
                                     stores_[worker].moves);
    }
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
  const float temperature = annealed(plan_.seasoned ? 0.004F : 0.035F, 0.003F);
  const auto worth = [&](const SetupTrial& trial) {
    return trial.utility + temperature * trial.surprise;
  };
  std::array<float, kRivals> total{};
  std::array<float, kRivals> count{};
  for (std::size_t i = 0; i < games_.size(); ++i) {
    for (const SetupTrial& trial : games_[i].setups) {
      total[rivals_[i]] += worth(trial);
      ++count[rivals_[i]];
      stretch.setup_surprise += trial.surprise;
      ++stretch.setups;
    }
  }
  std::vector<SetupExperience> setups;
  for (std::size_t i = 0; i < games_.size(); ++i) {
    for (const SetupTrial& trial : games_[i].setups) {
      setups.push_back({trial.placings, worth(trial) - total[rivals_[i]] / count[rivals_[i]]});
    }
  }
  return setups;
}

Losses Trainer::learn_batch(std::span<const MoveExperience* const> moves,
                            std::span<const SetupExperience> setups) {
  // With hidden information, self-play goes round in circles unless entropy has a bonus.
  const float temperature = annealed(plan_.seasoned ? 0.003F : 0.007F, 0.002F);
  std::vector<Losses> losses(workers_.size());
  workers_.run([&](int worker) {
    Learner& learner = *learners_[worker];
    Losses sum;
    for (std::size_t i = worker; i < moves.size(); i += workers_.size()) {
      sum += learner.learn(*moves[i], temperature);
    }
    for (std::size_t i = worker; i < setups.size(); i += workers_.size()) learner.learn(setups[i]);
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
  std::atomic<std::size_t> next = 0;
  workers_.run([&](int /*worker*/) {
    for (std::size_t i = next++; i < weight_parts().size(); i = next++) {
      const Part& part = weight_parts()[i];
      std::vector<Row> gradient(part.size);
      for (const auto& learner : learners_) {
        const auto rows = rows_of(learner->gradient()).subspan(part.first, part.size);
        fastest_kernels().add({gradient.data()}, {rows.data()}, static_cast<int>(part.size), 1);
        std::fill(rows.begin(), rows.end(), Row{});
      }
      descend(*state_.model, *state_.momentum, part, gradient, rate, step);
    }
  });
}

}  // namespace luzhanqi
