#include "player/luzhanqi/training/pupil.h"

#include "player/luzhanqi/network/impatience.h"

namespace luzhanqi {
namespace {

// How far each target trusts what happened later over what the network expected (TD lambda).
constexpr float kAdvantageTrace = 0.45F;
constexpr float kValueTrace = 0.87F;
constexpr float kSetupTrace = 0.97F;
// Most of the noise in a result is the luck of attacking unknown pieces, and the belief can tell
// how much there was. Only this share is taken out, since the belief errs too.
constexpr float kLuckRemoved = 0.7F;
// Moves that turned out within this of expectation teach little, and only some are kept.
constexpr float kDullAdvantage = 0.22F;
constexpr float kFewestKept = 0.16F;
// The belief is costly, and has much the same to learn from each turn of one game.
constexpr double kBeliefLessons = 0.045;
// Games against scripted players are short, but most real opponents are more like those.
constexpr double kStrangerLessons = 0.12;

std::optional<FightEnd> end_of(Outcome outcome) {
  switch (outcome) {
    case Outcome::Win:
      return kFightWon;
    case Outcome::Tie:
      return kFightTied;
    case Outcome::Loss:
      return kFightLost;
    default:
      return std::nullopt;
  }
}

void take_out(float luck, Prospects& prospects) {
  prospects[kWin] -= luck / 2;
  prospects[kLoss] += luck / 2;
}

}  // namespace

Pupil::Pupil(const Weights& weights, const Start& start, bool meets_stranger, sim::Random& random,
             Store& store)
    : random_(random),
      store_(store),
      actor_(weights,
             Knowledge(start.seat, start.setup ? *start.setup : own_setup(weights), start.rules)),
      belief_lessons_(meets_stranger ? kStrangerLessons : kBeliefLessons) {}

Setup Pupil::own_setup(const Weights& weights) {
  SetupNetwork network(weights);
  trial_ = SetupTrial{network.sample(random_), 0, 0};
  for (std::size_t step = 0; step < kArmySize; ++step) {
    trial_->surprise -=
        std::log(network.next({trial_->placings.data(), step}).odds[trial_->placings[step]]);
  }
  return setup_of(trial_->placings, random_);
}

void Pupil::hear(const Event& event) {
  if (const std::optional<Ply> ply = actor_.hear(event)) note(*ply);
}

void Pupil::apply(const Ply& ply) {
  actor_.apply(ply);
  note(ply);
}

void Pupil::note(const Ply& ply) {
  if (ply.outcome == Outcome::Move) {
    steps_.push_back({knowledge().arrangement().piece_at(ply.move.to), kNoPiece, ply.outcome});
  } else {
    const Knowledge::Fight& fight = knowledge().fights().back();
    steps_.push_back({fight.attacker, fight.defender, ply.outcome});
  }
  if (turns_.empty()) return;
  Turn& turn = turns_.back();
  turn.kept *= patience(knowledge().quiet_plies());
  if (ply.mover != knowledge().seat() || ply.outcome == Outcome::Move) return;
  const auto end = ply.took_flag ? std::nullopt : end_of(ply.outcome);
  turn.luck = (end ? turn.after[*end] : 1) - turn.mean_after;
  MoveExperience& experience = store_.moves[turn.place];
  if (end) experience.fight = {*end, utility(experience.prospects), 0};
}

Move Pupil::choose() {
  const Actor::Choice choice = actor_.choose({}, random_);
  const Prospects prospects = actor_.network().prospects();
  turns_.push_back({store_.moves.size()});
  store_.moves.push_back({actor_.perception(), choice.index, choice.chance, prospects});
  if (choice.move.to.in(knowledge().arrangement().occupied())) {
    foresee(choice, utility(prospects), turns_.back());
  }
  if (random_.chance(belief_lessons_)) {
    belief_places_.push_back(store_.beliefs.size());
    store_.beliefs.push_back({actor_.evidence()});
  }
  return choice.move;
}

void Pupil::foresee(const Actor::Choice& attack, float standing, Turn& turn) {
  const auto swings = actor_.network().swings(attack.index);
  for (int end = 0; end < kFightEnds; ++end) turn.after[end] = after_swing(standing, swings[end]);
  // An old belief would put down to luck what the policy could have foreseen.
  actor_.renew_belief();
  const Rank ours = knowledge().own_rank_at(attack.move.from);
  const RankOdds& odds =
      actor_.perception().odds(knowledge().arrangement().piece_at(attack.move.to));
  for (const Rank theirs : kRanks) {
    const auto end = end_of(knowledge().rules().fights(ours, theirs));
    turn.mean_after +=
        odds[index_of(theirs)] * (end && theirs != Rank::Flag ? turn.after[*end] : 1);
  }
}

std::optional<SetupTrial> Pupil::reflect(Ending ending, Ending stalemate, const Setup& enemy_army) {
  for (const std::size_t place : belief_places_) store_.beliefs[place].army = enemy_army;
  Prospects for_value{};
  for_value[ending == kDraw ? stalemate : ending] = 1;
  Prospects for_move = for_value;
  float for_setup = utility(for_value);
  const BySide<Setup> armies{knowledge().setup(), enemy_army};
  Future future;
  for (; !turns_.empty(); turns_.pop_back()) {
    const Turn& turn = turns_.back();
    MoveExperience& experience = store_.moves[turn.place];
    for (; std::ssize(steps_) > experience.perception.knowledge().plies(); steps_.pop_back()) {
      future.go_back(steps_.back(), armies);
    }
    experience.future = future;
    const Prospects expected = experience.prospects;
    for_move = faded(for_move, turn.kept, stalemate);
    for_value = faded(for_value, turn.kept, stalemate);
    if (experience.fight) experience.fight->after = utility(for_move);
    const float luck = kLuckRemoved * turn.luck;
    take_out(luck, for_move);
    take_out(luck, for_value);
    experience.advantage = (utility(for_move) - utility(expected)) / stakes_at(utility(expected));
    experience.prospects = for_value;
    for_setup = std::lerp(utility(expected), for_setup - luck, kSetupTrace);
    for (int i = 0; i < kEndings; ++i) {
      for_move[i] = std::lerp(expected[i], for_move[i], kAdvantageTrace);
      for_value[i] = std::lerp(expected[i], for_value[i], kValueTrace);
    }
  }
  if (trial_) trial_->utility = for_setup;
  return trial_;
}

void thin_out(std::vector<MoveExperience>& moves, std::size_t first, sim::Random& random) {
  auto end = moves.begin() + static_cast<std::ptrdiff_t>(first);
  for (auto move = end; move != moves.end(); ++move) {
    const float kept = std::clamp(std::abs(move->advantage) / kDullAdvantage, kFewestKept, 1.0F);
    move->weight = 1 / kept;
    if (random.chance(kept)) *end++ = *move;
  }
  moves.erase(end, moves.end());
}

}  // namespace luzhanqi
