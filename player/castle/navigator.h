// Decides where to go: keeps a map under the simplest theory that fits all it has seen, adds what
// notes say while they hold true, and starts afresh when a long while has shown it nothing new.
#pragma once

#include <optional>
#include <vector>

#include "player/castle/maze.h"
#include "player/castle/trail.h"
#include "player/castle/trust.h"
#include "player/castle/wanderer.h"

namespace castle {

enum class Theory : std::uint8_t {
  Regular,  // Rooms lie on a grid, and no two look alike.
  Alike,    // Rooms lie on a grid, but may look alike.
  Twisted,  // Exits may lead anywhere, but some rooms can be told apart.
  None,
};

class Navigator {
 public:
  Navigator(std::uint64_t seed, Judge judge)
      : seed_(seed), planner_(seed, std::move(judge)), wanderer_(seed) {}

  void record(const Step& step);
  // A note can change the order of exploration, but never rule a room out for good. Both return
  // whether they believe it.
  bool consider(const Note& note);
  bool consider(const Trail& trail, int round);
  [[nodiscard]] Direction next_exit(Goal goal, int round);
  // Somebody is going the same way: the next choice is left to chance.
  void give_way();
  // While outside: every room counts as unexplored again.
  void forget();

  [[nodiscard]] Theory theory() const { return theory_; }
  // What it knows and has been told. Only under the first two theories.
  [[nodiscard]] const Map& map() const { return map_; }
  [[nodiscard]] const Trust& trust() const { return trust_; }
  // The rooms that it has been the first to see, as far as it knows.
  [[nodiscard]] int discoveries() const { return discoveries_; }

 private:
  void track_progress(const Step& step);
  void update_map(const Step& step);
  void redraw(Theory first);
  void review_notes();
  void start_afresh();
  void tell_wanderer();
  [[nodiscard]] Route plan(int round);

  std::uint64_t seed_;
  Planner planner_;
  Wanderer wanderer_;
  Trust trust_;
  Goal goal_ = Goal::Explore;
  Route route_;  // It holds until something new is learnt, so a long walk takes one search.
  bool is_followed_ = false;

  // Since the latest fresh start:
  Theory theory_ = Theory::Regular;
  std::vector<Step> steps_;
  Map map_;
  std::optional<Maze> maze_;
  std::size_t steps_told_ = 0;  // To the wanderer, which few games need.
  Table<bool> passages_;
  int idle_turns_ = 0;
  int turns_since_discovery_ = 0;

  Sight here_;
  int fresh_starts_ = 0;
  int disappointments_ = 0;
  int discoveries_ = 0;
};

}  // namespace castle
