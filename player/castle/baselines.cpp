#include "player/castle/baselines.h"

#include "player/castle/hands.h"
#include "player/castle/note.h"
#include "player/castle/planner.h"
#include "sim/random.h"

namespace castle {
namespace {

Direction any_exit(const std::vector<Direction>& exits, sim::Random& random) {
  return exits[random.below(static_cast<int>(exits.size()))];
}

// Keeps track of hands and steps, for the players below.
class Walker : public Player {
 public:
  explicit Walker(std::uint64_t seed) : random_(seed) {}

  Action in_room(const RoomView& room) final {
    hands_.observe(room);
    if (leaving_by_ || !indoors_) record({std::exchange(leaving_by_, {}), sight_of(room)});
    indoors_ = true;
    if (std::optional<Action> action = use_hands(room)) return *action;
    leaving_by_ = choose_exit(room);
    return Action::exit(*leaving_by_);
  }

  Action outside() final {
    hands_.observe_outside();
    if (leaving_by_) record({std::exchange(leaving_by_, {}), std::nullopt});
    indoors_ = false;
    return {Verb::Enter};
  }

 protected:
  virtual void record(const Step& /*step*/) {}
  virtual std::optional<Action> use_hands(const RoomView& room) {
    return hands_.reach_for_frog(room);
  }
  virtual Direction choose_exit(const RoomView& room) { return any_exit(room.exits, random_); }

  sim::Random random_;
  Hands hands_;

 private:
  bool indoors_ = false;
  std::optional<Direction> leaving_by_;
};

// A walker with a map, which it throws away whenever the castle contradicts it.
class Mapper : public Walker {
 public:
  Mapper(std::uint64_t seed, Theory theory) : Walker(seed), map_(theory) {}

 protected:
  void record(const Step& step) override {
    if (map_.record(step)) return;
    map_ = Map(map_.theory());
    if (step.sight) Mapper::record({std::nullopt, step.sight});
  }

  Map map_;
};

class DepthFirst : public Mapper {
 public:
  explicit DepthFirst(std::uint64_t seed) : Mapper(seed, Theory::Twisted), planner_(seed) {}

 private:
  void record(const Step& step) override {
    const std::size_t known = map_.rooms().size();
    Mapper::record(step);
    if (!step.via || !step.sight) return path_.clear();
    // A door into a room seen before is followed by a step straight back.
    bounce_ = !std::exchange(retreating_, false) && map_.rooms().size() == known;
    if (bounce_ || map_.rooms().size() > known) path_.push_back(opposite(*step.via));
  }

  Direction choose_exit(const RoomView& room) override {
    const Map::Room& here = map_.rooms()[map_.here()];
    if (!hands_.need_to_leave()) {
      std::vector<Direction> untried;
      for (const Direction exit : room.exits) {
        if (here.link(exit) == Map::kUnknown && !here.is_way_back(exit)) untried.push_back(exit);
      }
      if (!untried.empty() && !bounce_) return any_exit(untried, random_);
      retreating_ = true;
      if (!path_.empty()) {
        const Direction back = path_.back();
        path_.pop_back();
        if (here.sight.has_exit(back)) return back;
      }
    }
    const Goal goal = hands_.need_to_leave() ? Goal::Escape : Goal::Explore;
    return planner_.next_exit(map_, goal).value_or(any_exit(room.exits, random_));
  }

  Planner planner_;
  std::vector<Direction> path_;  // The exits that lead back to where this trip began.
  bool retreating_ = false;
  bool bounce_ = false;
};

class Liar : public Mapper {
 public:
  explicit Liar(std::uint64_t seed) : Mapper(seed, Theory::Regular) {}

 private:
  std::optional<Action> use_hands(const RoomView& room) override {
    if (hands_.hold_paper()) {
      return std::exchange(unwritten_, false) ? hands_.write(latest_lie_) : hands_.drop(room);
    }
    if (!hands_.are_empty() || !room.characters.empty()) return std::nullopt;
    // One forgery a visit.
    if (std::count(room.items.begin(), room.items.end(), Item{ItemKind::Paper, latest_lie_}) > 0)
      return std::nullopt;
    for (const Item& item : room.items) {
      if (item.kind != ItemKind::Paper) continue;
      latest_lie_ = lie();
      unwritten_ = true;
      return hands_.take_paper(room, item);
    }
    return std::nullopt;
  }

  std::string lie() {
    Note note = note_of(map_);
    switch (random_.below(4)) {
      case 0:  // True, but its rooms have not been searched: the hardest lie to catch.
        break;
      case 1:
        for (NotedRoom& room : note) room.way_out = way_out_of(room.sight);
        break;
      case 2:
        for (NotedRoom& room : note) {
          if (room.offset) room.sight = shortened({random_.next(), room.sight.exits});
        }
        break;
      default:
        return "The frog is " + std::to_string(random_.between(2, 99)) + " rooms north <-- go!";
    }
    return to_text(note);
  }

  std::optional<Direction> way_out_of(Sight sight) {
    const Direction exit = kDirections[random_.below(4)];
    return sight.has_exit(exit) && random_.chance(0.1) ? std::optional(exit) : std::nullopt;
  }

  std::string latest_lie_ = "none yet";
  bool unwritten_ = false;
};

}  // namespace

std::unique_ptr<Player> make_random_walker(std::uint64_t seed) {
  return std::make_unique<Walker>(seed);
}
std::unique_ptr<Player> make_depth_first(std::uint64_t seed) {
  return std::make_unique<DepthFirst>(seed);
}
std::unique_ptr<Player> make_liar(std::uint64_t seed) { return std::make_unique<Liar>(seed); }

}  // namespace castle
