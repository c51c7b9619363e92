// How much better than the explorer a player could be: bounds that hold for every policy, and what
// the explorer itself would gain if notes took no turns.
#include <algorithm>
#include <memory>
#include <unordered_map>

#include "player/castle/explorer.h"
#include "tests/benchmarks/castle/measures.h"
#include "tests/player/castle/team.h"

namespace {

using namespace castle;
using namespace castle::measures;

// The mean number of doors between a room and the outside.
double shortest_way_out(const Castle& castle) {
  std::vector<int> doors(castle.rooms.size());
  std::vector<int> queue = castle.entrances();
  for (const int room : queue) doors[room] = 1;
  double sum = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const int room = queue[next];
    sum += doors[room];
    for (const int to : castle.rooms[room].doors) {
      if (to < 0 || doors[to] > 0) continue;
      doors[to] = doors[room] + 1;
      queue.push_back(to);
    }
  }
  return sum / static_cast<double>(queue.size());
}

// The mean round of the rescue is at least the shortest way out, plus the sum over t from 0 of the
// chance that the frog is unseen after t rounds. A player sees at most one new room a round, and
// the frog is equally likely to be in each. So that chance is at least 1 - t/rooms for one player
// and 1 - 4t/rooms for four. Four copies that learn nothing from each other start independently,
// so whatever rule they share, all miss a room with the fourth power of the chance that one does.
// By Jensen's inequality that is at least (1 - t/rooms)^4 on average.
void bound_proved(benchmark::State& state) {
  for ([[maybe_unused]] auto _ : state) {
    std::unordered_map<std::string, std::vector<double>> bounds;
    for (int seed = kFirstSeed; seed < kFirstSeed + kManyCastles; ++seed) {
      const Castle castle = generate(kMiddling, seed);
      const auto rooms = static_cast<int>(castle.rooms.size());
      const double way_out = shortest_way_out(castle);
      const auto add = [&](const char* name, int rooms_a_round, int power) {
        double rounds = way_out;
        for (int seen = 0; seen < rooms; seen += rooms_a_round)
          rounds += std::pow(1 - static_cast<double>(seen) / rooms, power);
        bounds[name].push_back(rounds);
      };
      add("alone", 1, 1);
      add("four", 4, 1);
      add("four_silent", 1, 4);
      bounds["way_out"].push_back(way_out);
    }
    for (const auto& [name, values] : bounds) report(state, name, values);
  }
}

// The notes in each room, of which the game knows nothing.
using Noticeboard = std::unordered_map<std::uint64_t, std::string>;

// An explorer whose note appears at once on any paper that it passes, if it has enough news.
class FreeWriter final : public Player {
 public:
  FreeWriter(std::uint64_t seed, int name, int news, Noticeboard& board)
      : explorer_(seed), name_(name), news_(news), board_(board) {}

  Action in_room(const RoomView& room) override {
    constexpr int kFewestBelieved = 12;
    ++round_;
    if (std::ranges::count(room.items, ItemKind::Paper, &Item::kind) == 0)
      return explorer_.in_room(room);
    std::string& text = board_[sight_of(room).key()];
    RoomView shown = room;
    // The explorer reads a paper with a word of the protocol on it, but never picks one up.
    shown.items = {{ItemKind::Paper, "frog " + text}};
    const Action action = explorer_.in_room(shown);
    const Navigator& navigator = explorer_.navigator();
    if (navigator.theory() == Theory::Regular && navigator.map().size() >= kFewestBelieved &&
        navigator.discoveries() - noted_ >= news_) {
      text = to_word(note_of(navigator.map(), name_, round_));
      noted_ = navigator.discoveries();
    }
    return action;
  }
  Action outside() override {
    ++round_;
    return explorer_.outside();
  }
  void follow(const RoomView& room, const Action& action) override {
    explorer_.follow(room, action);
  }

 private:
  Explorer explorer_;
  int name_;
  int news_;
  Noticeboard& board_;
  int round_ = 0;
  int noted_ = 0;
};

// The rounds that four copies take to find the frog, with a free note for so many new rooms.
void bound_free_notes(benchmark::State& state) {
  constexpr int kCopies = 4;
  for ([[maybe_unused]] auto _ : state) {
    std::vector<double> rounds;
    std::vector<double> differences;
    for (int seed = kFirstSeed; seed < kFirstSeed + kCastles; ++seed) {
      const Castle castle = without_frog(generate(kMiddling, seed));
      Noticeboard board;
      samples::Players team;
      for (int seat = 0; seat < kCopies; ++seat) {
        team.push_back(std::make_unique<FreeWriter>(sim::Random::derive(~seed, seat), seat,
                                                    static_cast<int>(state.range(0)), board));
      }
      const samples::Players silent =
          samples::players_of(Names(kCopies, "explorer,paper=off"), seed);
      rounds.push_back(samples::sweep(castle, team, seed).mean_round);
      differences.push_back(rounds.back() - samples::sweep(castle, silent, seed).mean_round);
    }
    report(state, "rounds", rounds);
    report(state, "difference", differences);
  }
}

BENCHMARK(bound_proved)->Iterations(1);
BENCHMARK(bound_free_notes)->Arg(1)->Arg(10)->Arg(30)->Iterations(1);

}  // namespace
