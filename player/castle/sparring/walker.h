// What the sparring players share: keeping track of hands and steps, and a plain map.
#pragma once

#include "player/castle/hands.h"
#include "player/castle/map.h"
#include "player/castle/player.h"
#include "player/castle/search.h"
#include "sim/random.h"

namespace castle {

// By itself, a random walk.
class Walker : public Player {
 public:
  explicit Walker(std::uint64_t seed) : random_(seed) {}

  Action in_room(const RoomView& room) final;
  Action outside() final;
  void follow(const RoomView& room, const Action& action) final;

 protected:
  virtual void record(const Step& /*step*/) {}
  virtual std::optional<Action> use_hands(const RoomView& room) {
    return hands_.reach_for_frog(room);
  }
  virtual Direction choose_exit(const RoomView& room) { return any_of(room.exits); }

  Direction any_of(const std::vector<Direction>& exits) {
    return exits[random_.below(static_cast<int>(exits.size()))];
  }

  sim::Random random_;
  Hands hands_;

 private:
  void arrive(const RoomView& room);

  bool indoors_ = false;
  std::optional<Direction> leaving_by_;
};

// A walker with a map, which it throws away whenever the castle contradicts it.
template <class AnyMap>
class Mapper : public Walker {
 public:
  using Walker::Walker;

 protected:
  void record(const Step& step) override {
    if (map_.record(step)) return;
    map_ = AnyMap();
    if (step.sight) Mapper::record({std::nullopt, step.sight});
  }

  // The first step of the cheapest route, or any exit if there is none.
  template <class Cost>
  Direction cheapest_exit(const RoomView& room, Cost cost) {
    const Route route = search_.cheapest(map_, cost);
    return route.empty() ? any_of(room.exits) : route.back();
  }

  AnyMap map_;

 private:
  Search search_;
};

}  // namespace castle
