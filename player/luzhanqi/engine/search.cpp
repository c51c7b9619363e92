#include "player/luzhanqi/engine/search.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <mutex>
#include <thread>

#include "player/luzhanqi/engine/root.h"
#include "player/luzhanqi/quiet_limit.h"

namespace luzhanqi {
namespace {

// Enough chance in the policy's choice that nobody can count on it.
constexpr float kPlayTemperature = 0.3F;
// The best move is often one that the policy would never play, so the first round takes in as many
// as this share of the budget allows, however low their scores.
constexpr double kFirstRoundShare = 0.2;
constexpr int kFewestCandidates = 4;
constexpr std::size_t kAnalysedMoves = 4;

// The rollouts' opponent does not try to dodge, so they would not show this danger.
void drop_quiet_limit_risks(const Knowledge& knowledge, std::vector<Candidate>& candidates) {
  for (const auto is_risky : {risks_quiet_limit, strays_from_targets}) {
    const auto is_dropped = [&](const Candidate& each) { return is_risky(knowledge, each.move); };
    if (!std::ranges::all_of(candidates, is_dropped)) std::erase_if(candidates, is_dropped);
  }
}

// A move that is certain to win. When we are far ahead every move wins its rollouts, so the search
// alone might put this one off for ever.
std::optional<Move> sure_win(const Knowledge& knowledge) {
  const Arrangement& board = knowledge.arrangement();
  for (const Move move : knowledge.legal_moves()) {
    if (move.to.in(board.occupied(kFar)) &&
        knowledge.possible_ranks(board.piece_at(move.to)) == only(Rank::Flag)) {
      return move;
    }
    if (wins_by_quiet_limit(knowledge, move)) return move;
  }
  return std::nullopt;
}

// Samples one enemy army after another, and rolls out in each every move that is still in the race,
// on as many threads as it may use. If `to_decide`, moves that fall behind are dropped.
class Search {
 public:
  Search(Root& root, const SearchSettings& settings, Race& race, bool to_decide)
      : root_(root),
        settings_(settings),
        styles_(root.styles()),
        race_(race),
        to_decide_(to_decide) {}

  // Returns the nodes used, the root's included.
  std::uint64_t run(int most_rounds = std::numeric_limits<int>::max()) {
    most_rounds_ = most_rounds;
    std::vector<std::jthread> helpers;
    try {
      for (int thread = 1; thread < settings_.threads; ++thread) {
        helpers.emplace_back([this, thread] { work(thread); });
      }
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch)
      // A shared machine may limit our threads. Those that did start are enough.
    }
    work(0);
    helpers.clear();
    return nodes_;
  }

 private:
  using Clock = std::chrono::steady_clock;

  [[nodiscard]] bool out_of_time() const {
    return Clock::now() >= settings_.deadline || (settings_.stop != nullptr && *settings_.stop);
  }

  [[nodiscard]] double spent(std::uint64_t nodes) const {
    if (settings_.deadline == Clock::time_point::max()) return 1.0 * nodes / settings_.nodes;
    return 1.0 * (Clock::now() - start_) / (settings_.deadline - start_);
  }

  void work(int thread) {
    sim::Random random(sim::Random::derive(settings_.seed, thread));
    Belief belief = root_.belief(random.next());
    Rollouts rollouts(root_.memory(), root_.perception(), settings_.weights, settings_.kernels);
    std::unique_lock lock(mutex_);
    while (nodes_ < settings_.nodes && race_.rounds() < most_rounds_ &&
           (!to_decide_ || race_.running().size() > 1)) {
      const std::vector<int> running = race_.running();
      const bool sizes_field = to_decide_ && nodes_ == 1;
      const int plies = rollout_plies(race_.rounds());
      lock.unlock();
      const std::uint64_t nodes_before = rollouts.nodes();
      const std::uint64_t luck = random.next();
      rollouts.imagine(belief.sample(), kStyles[random.weighted(styles_)]);
      Round round;
      for (const int candidate : running) {
        if (out_of_time()) return;
        if (sizes_field && candidate >= kFewestCandidates &&
            spent(rollouts.nodes() - nodes_before) > kFirstRoundShare) {
          break;
        }
        round[candidate] = rollouts.play(race_.move(candidate), plies, luck);
      }
      lock.lock();
      // A round whose rollouts all end at once looks at nothing, but must still use up the budget.
      nodes_ += std::max<std::uint64_t>(rollouts.nodes() - nodes_before, 1);
      race_.add(round);
      if (to_decide_) race_.drop_stragglers(spent(nodes_));
    }
  }

  const Root& root_;
  const SearchSettings& settings_;
  const Clock::time_point start_ = Clock::now();
  const StyleOdds styles_;
  std::mutex mutex_;  // Guards the standings of the race, and the nodes.
  Race& race_;
  std::uint64_t nodes_ = 1;
  int most_rounds_ = 0;
  const bool to_decide_;
};

Choice decide(Root& root, const SearchSettings& settings) {
  const Knowledge& knowledge = root.perception().knowledge();
  if (const auto win = sure_win(knowledge)) return {win, 0};
  auto candidates = root.candidates(kPlayTemperature);
  if (candidates.empty()) return {};
  drop_quiet_limit_risks(knowledge, candidates);
  if (settings.nodes == 1 || candidates.size() == 1) return {candidates.front().move, 1};
  if (candidates.size() > kMostCandidates) candidates.resize(kMostCandidates);
  Race race(std::move(candidates), rush_chance(root.styles()));
  const std::uint64_t nodes = Search(root, settings, race, true).run();
  return {race.move(race.running().front()), nodes};
}

}  // namespace

Choice choose_move(const Memory& memory, const SearchSettings& settings) {
  Root root(memory, settings.weights, settings.kernels, settings.seed);
  return decide(root, settings);
}

std::vector<MoveValue> value_moves(const Memory& memory, std::optional<Move> also,
                                   const SearchSettings& settings) {
  Root root(memory, settings.weights, settings.kernels, settings.seed);
  SearchSettings half = settings;
  half.nodes = std::max<std::uint64_t>(settings.nodes / 2, 2);
  const std::optional<Move> chosen = decide(root, half).move;

  std::vector<Candidate> candidates;
  bool is_left_out = false;
  for (const Candidate& candidate : root.candidates(0)) {
    if (candidates.size() < kAnalysedMoves || candidate.move == chosen) {
      candidates.push_back(candidate);
    } else if (candidate.move == also) {
      is_left_out = true;
    }
  }
  if (candidates.empty()) return {};
  // A fresh seed: the chosen move was picked partly for doing well in the first search's random
  // armies, so valuing it in those same armies would overrate it.
  ++half.seed;
  Race race(std::move(candidates));
  Search(root, half, race, false).run();
  std::vector<MoveValue> values;
  for (const int candidate : race.running())
    values.push_back({race.move(candidate), race.win_chance(candidate)});
  std::ranges::stable_sort(values, std::greater(), &MoveValue::win_chance);
  if (!is_left_out) return values;

  // The same seed and rounds give it the armies and the luck that the others met.
  half.nodes = std::numeric_limits<std::uint64_t>::max();
  Race alone({{*also, 0}});
  Search(root, half, alone, false).run(race.rounds());
  values.push_back({*also, std::min(alone.win_chance(0), values.front().win_chance)});
  return values;
}

Assessment judge_move(const Memory& memory, std::optional<Move> played,
                      const SearchSettings& settings) {
  constexpr float kSuspectLoss = 0.04F;
  constexpr float kSecondShare = 0.75F;  // Of the rollouts of the two moves, more or less.
  const std::vector<MoveValue> values = value_moves(memory, played, settings);
  if (values.empty()) return {};
  const MoveValue best = values.front();
  const auto judged = std::ranges::find(values, played, &MoveValue::move);
  if (judged == values.end()) return {best.win_chance, values};
  const float seeming_loss = best.win_chance - judged->win_chance;
  if (seeming_loss < kSuspectLoss) return {best.win_chance, values, judged->win_chance};

  SearchSettings second = settings;
  second.seed += 2;
  second.nodes /= 3;
  const float loss = losses_against(memory, best.move, {&judged->move, 1}, second).front();
  const float left = best.win_chance - std::lerp(seeming_loss, loss, kSecondShare);
  return {best.win_chance, values, std::clamp(left, 0.0F, best.win_chance)};
}

std::vector<float> losses_against(const Memory& memory, Move best, std::span<const Move> moves,
                                  const SearchSettings& settings) {
  Root root(memory, settings.weights, settings.kernels, settings.seed);
  std::vector<float> losses;
  while (losses.size() < moves.size()) {
    std::vector<Candidate> candidates{{best, 0}};
    for (const Move move : moves.subspan(losses.size())) {
      if (candidates.size() < kMostCandidates) candidates.push_back({move, 0});
    }
    const int count = static_cast<int>(candidates.size());
    SearchSettings all = settings;
    all.nodes = std::max<std::uint64_t>(settings.nodes, 1) * count;
    Race race(std::move(candidates));
    Search(root, all, race, false).run();
    for (int i = 1; i < count; ++i) losses.push_back(race.win_chance(0) - race.win_chance(i));
  }
  return losses;
}

}  // namespace luzhanqi
