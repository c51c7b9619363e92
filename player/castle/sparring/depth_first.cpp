#include <unordered_map>

#include "player/castle/sparring/sparring.h"
#include "player/castle/sparring/walker.h"

namespace castle {
namespace {

// Rooms, told apart by sight, and where their exits have led.
class PlainGraph {
 public:
  struct Room {
    std::array<int, 6> links{};
    Exits ways_back = 0;  // Opposite to an exit that led here.
    bool is_entrance = false;
  };

  // False if an exit has now led to two places.
  bool record(const Step& step) {
    const int known = size();
    const int from = std::exchange(here_, step.sight ? number_of(*step.sight) : kLeadsOut);
    if (!step.via) {
      if (known > 0) entries.add(size() > known);
      rooms[here_].is_entrance |= known > 0;
      return true;
    }
    if (step.sight) rooms[here_].ways_back |= exit_bit(opposite(*step.via));
    const int expected = std::exchange(rooms[from].links[index(*step.via)], here_);
    return expected == kUnexplored || expected == here_;
  }

  [[nodiscard]] int size() const { return static_cast<int>(rooms.size()); }
  [[nodiscard]] int here() const { return here_; }
  [[nodiscard]] int link(int room, Direction exit) const { return rooms[room].links[index(exit)]; }
  [[nodiscard]] bool is_way_back(int room, Direction exit) const {
    return (rooms[room].ways_back & exit_bit(exit)) != 0;
  }

  std::vector<Room> rooms;
  Entries entries;

 private:
  int number_of(Sight sight) {
    const auto [place, is_new] = numbers_.try_emplace(sight.key(), size());
    if (!is_new) return place->second;
    Room& room = rooms.emplace_back();
    for (const Direction exit : kDirections)
      room.links[index(exit)] = sight.has_exit(exit) ? kUnexplored : kNoExit;
    return place->second;
  }

  std::unordered_map<std::uint64_t, int> numbers_;
  int here_ = kLeadsOut;
};

class DepthFirst : public Mapper<PlainGraph> {
 public:
  using Mapper::Mapper;

 private:
  void record(const Step& step) override {
    const int known = map_.size();
    Mapper::record(step);
    if (!step.via || !step.sight) return path_.clear();
    // A door into a room seen before is followed by a step straight back.
    bounce_ = !std::exchange(retreating_, false) && map_.size() == known;
    if (bounce_ || map_.size() > known) path_.push_back(opposite(*step.via));
  }

  Direction choose_exit(const RoomView& room) override {
    const int here = map_.here();
    if (!hands_.need_to_leave()) {
      std::vector<Direction> untried;
      for (const Direction exit : room.exits) {
        if (map_.link(here, exit) == kUnexplored && !map_.is_way_back(here, exit))
          untried.push_back(exit);
      }
      if (!untried.empty() && !bounce_) return any_of(untried);
      retreating_ = true;
      if (!path_.empty()) {
        const Direction back = path_.back();
        path_.pop_back();
        if (map_.link(here, back) != kNoExit) return back;
      }
    }
    return cheapest_exit(room, [&](int id, Direction exit) { return cost(id, exit); });
  }

  // Once its path is used up, or with the frog.
  double cost(int id, Direction exit) {
    constexpr double kWayBackCost = 20;
    constexpr double kGambleCost = 1e6;
    constexpr double kEntranceBonus = 5;
    const int to = map_.link(id, exit);
    if (to >= 0) return HUGE_VAL;
    if (to == kLeadsOut) return hands_.need_to_leave() ? 0 : map_.entries.cost();
    const double cost = (map_.is_way_back(id, exit) ? kWayBackCost : 0) + random_.unit() / 2;
    if (!hands_.need_to_leave()) return cost;
    const bool may_lead_out = map_.rooms[id].is_entrance && is_horizontal(exit);
    return cost + kGambleCost - (may_lead_out ? kEntranceBonus : 0);
  }

  std::vector<Direction> path_;  // The exits that lead back to where this trip began.
  bool retreating_ = false;
  bool bounce_ = false;
};

}  // namespace

std::unique_ptr<Player> make_depth_first(std::uint64_t seed) {
  return std::make_unique<DepthFirst>(seed);
}

}  // namespace castle
