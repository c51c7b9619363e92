#include "player/castle/training/trainer.h"

#include <sstream>

#include "player/castle/explorer.h"
#include "player/castle/sparring/sparring.h"
#include "player/castle/training/search_log.h"
#include "sim/castle/game.h"
#include "sim/castle/generator.h"

namespace castle {
namespace {

constexpr float kTemperature = 0.3F;  // In turns.
constexpr float kDiscount = 0.975F;
constexpr float kTraceMemory = 0.92F;
constexpr float kCriticRate = 0.002F;
constexpr float kCriticScale = 10;
constexpr float kShareLeftUnseen = 0.04F;
constexpr int kGamesInBatch = 16;

struct Party {
  int explorers;
  int strangers;
};
constexpr std::array<Party, 8> kParties{
    {{1, 0}, {4, 0}, {1, 0}, {4, 0}, {1, 0}, {4, 0}, {3, 1}, {2, 2}}};

Castle draw_castle(sim::Random& random) {
  const Blueprint middling{.min_rooms = 151, .max_rooms = 500};
  const Blueprint any{.min_rooms = 20, .one_way = random.chance(0.3) ? 0.3 : 0};
  const Blueprint& blueprint = random.chance(0.8) ? middling : any;
  Castle castle = without_frog(generate(blueprint, random.next()));
  // Residents and long descriptions take time, and have no bearing on the choice of an exit.
  for (std::size_t id = 0; id < castle.rooms.size(); ++id) {
    Room& room = castle.rooms[id];
    room.purpose = std::to_string(id);
    room.characteristics.clear();
    room.characters.clear();
  }
  return castle;
}

}  // namespace

Trainer::Trainer(std::uint64_t seed, const std::optional<ProspectNetwork>& start)
    : random_(seed), actor_(random_), critic_(random_) {
  if (start) actor_.network = *start;
}

double Trainer::play(float rate) {
  const Party party = kParties[games_ % kParties.size()];
  const int seats = party.explorers + party.strangers;
  const Castle castle = draw_castle(random_);
  const auto rooms = static_cast<float>(castle.rooms.size());
  Game game(castle, seats, {}, random_.next());
  SearchLog log(seats, castle);

  options_.clear();
  std::vector<std::vector<Choice>> choices(party.explorers);
  const Judge judge = [&](std::span<const Prospect> prospects, std::span<const float> costs) {
    Choice& choice = choices[game.to_move()].emplace_back(choose(prospects, costs));
    choice.round = game.round();
    const float unseen = log.unseen();
    const std::array secrets{unseen, unseen * unseen, std::sqrt(rooms) / 20, seats > 1 ? 1.0F : 0};
    std::copy(secrets.begin(), secrets.end(), choice.state.end() - secrets.size());
    return choice.chosen;
  };
  std::vector<std::unique_ptr<Player>> players;
  while (std::ssize(players) < seats) {
    players.push_back(std::ssize(players) < party.explorers
                          ? std::make_unique<Explorer>(random_.next(), true, judge)
                          : make_stranger(random_.next(), true));
  }

  Prompt prompt;
  while (!game.is_over() && log.unseen() > kShareLeftUnseen) {
    const int seat = game.to_move();
    const int round = game.round();
    game.update_prompt(seat, prompt);
    const Action action = players[seat]->answer(prompt);
    game.play(action);
    const bool moved = action.verb == Verb::Exit || action.verb == Verb::Enter;
    if (moved) log.add(seat, round, game.world().beings[seat].room);
  }
  for (int seat = 0; seat < party.explorers; ++seat) learn(choices[seat], log.waste_of(seat));
  if (++games_ % kGamesInBatch == 0) {
    actor_.step(rate);
    critic_.step(kCriticRate);
  }
  return log.moves_for_a_room();
}

Trainer::Choice Trainer::choose(std::span<const Prospect> prospects, std::span<const float> costs) {
  Choice choice{0, options_.size(), prospects.size(), 0, {}};
  std::vector<float> odds;
  odds.reserve(prospects.size());
  const auto shared = actor_.network.sums(prospects.front().features, 0, Prospect::kSituation);
  for (std::size_t i = 0; i < prospects.size(); ++i) {
    const Prospect::Features& features = prospects[i].features;
    const auto sums =
        actor_.network.sums(features, Prospect::kSituation, Prospect::kFeatureCount, shared);
    options_.push_back({features, ProspectNetwork::rectified(sums), 0});
    odds.push_back((actor_.network.output(options_.back().units) - costs[i]) / kTemperature);
  }
  const auto best = std::max_element(odds.begin(), odds.end());
  const Prospect::Features& favourite = prospects[best - odds.begin()].features;
  std::copy(favourite.begin(), favourite.end(), choice.state.begin());
  const float most = *best;
  float sum = 0;
  for (float& one : odds) sum += one = std::exp(std::max(one - most, -20.0F));
  for (std::size_t i = 0; i < odds.size(); ++i)
    options_[choice.first_option + i].chance = odds[i] / sum;
  choice.chosen = random_.weighted(odds);
  return choice;
}

// Generalised advantage estimation, from the last choice back to the first.
void Trainer::learn(const std::vector<Choice>& choices, const std::vector<float>& waste) {
  int round = static_cast<int>(waste.size());
  float to_come = 0;  // The waste from `round` on: part as it came, part as the critic expected it.
  for (std::size_t left = choices.size(); left > 0; --left) {
    const Choice& choice = choices[left - 1];
    while (round > choice.round) to_come = waste[--round] + kDiscount * to_come;
    const auto units = critic_.network.hidden(choice.state);
    const float expected = kCriticScale * critic_.network.output(units);
    critic_.add(choice.state, units, to_come - expected);
    for (std::size_t i = 0; i < choice.options; ++i) {
      const Option& option = options_[choice.first_option + i];
      const float surprise = (i == choice.chosen ? 1.0F : 0) - option.chance;
      if (std::abs(surprise) > 1e-3F)
        actor_.add(option.features, option.units, surprise * (expected - to_come));
    }
    to_come = kTraceMemory * to_come + (1 - kTraceMemory) * expected;
  }
}

std::string to_header(const ProspectNetwork& network) {
  constexpr std::size_t kInLine = 8;
  std::ostringstream text;
  text << "// The weights by which the explorer judges exits. The program train670 writes this "
          "file.\n"
          "#pragma once\n\n#include \"player/castle/planner.h\"\n\nnamespace castle {\n\n"
          "// clang-format off\ninline constexpr ProspectNetwork kProspectNetwork{{{\n"
       << std::fixed;
  text.precision(4);
  for (const ProspectNetwork::Layer& row : network.weights) {
    for (std::size_t unit = 0; unit < row.size(); ++unit) {
      text << (unit == 0 ? "    {" : unit % kInLine == 0 ? ",\n     " : ", ") << row[unit] << 'F';
    }
    text << "},\n";
  }
  text << "}}};\n// clang-format on\n\n}  // namespace castle\n";
  return text.str();
}

}  // namespace castle
