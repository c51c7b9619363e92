// It does what the manual tells another team to do, and no more.
#include "player/castle/sparring/sparring.h"
#include "player/castle/sparring/walker.h"
#include "player/castle/trail_map.h"
#include "sim/castle/lexer2008.h"

namespace castle {
namespace {

class Stranger : public Mapper<Map> {
 public:
  Stranger(std::uint64_t seed, bool uses_paper) : Mapper(seed), uses_paper_(uses_paper) {}

 private:
  void record(const Step& step) override {
    const int known = map_.size();
    Mapper::record(step);
    if (!step.sight) return;
    const Map::Room& here = map_.room(map_.here());
    if (map_.size() > known && !map_.wing_of(here).has_rumour(here.at)) ++news_;
  }

  std::optional<Action> use_hands(const RoomView& room) override {
    if (std::optional<Action> action = hands_.reach_for_frog(room)) return action;
    if (!uses_paper_) return std::nullopt;
    if (hands_.hold_paper()) return news_ > 0 ? write() : hands_.drop(room);
    for (const Item& item : room.items) {
      if (item.kind != ItemKind::Paper) continue;
      if (const std::optional<Trail> trail = read_trail(item.text)) {
        add_trail(map_, *trail);
      } else if (is_note_due(room) && hands_.are_empty() && room.characters.empty() &&
                 is_safe_note(item.text)) {
        return hands_.take_paper(room, item);
      }
    }
    return std::nullopt;
  }

  Action write() {
    news_ = 0;
    return hands_.write(to_words(trail_of(map_)));
  }

  // A note takes three turns, so it has to say a lot, and to lie where others are likely to pass.
  [[nodiscard]] bool is_note_due(const RoomView& room) const {
    constexpr int kRoomsInNote = 45;
    const double traffic = 1 + 0.3 * static_cast<double>(std::ssize(room.exits) - 3);
    return news_ * traffic >= kRoomsInNote &&
           map_.wing_of(map_.room(map_.here())).rooms().size() >= kRoomsInNote;
  }

  Direction choose_exit(const RoomView& room) override {
    return cheapest_exit(room, [&](int id, Direction exit) { return cost(id, exit); });
  }

  double cost(int id, Direction exit) {
    constexpr double kGambleCost = 10;
    constexpr double kRumourCost = 3;
    const Map::Room& room = map_.room(id);
    if (room.link(exit) >= 0) return HUGE_VAL;
    if (map_.leads_out(room, exit)) return hands_.need_to_leave() ? 0 : map_.entries().cost();
    const double whim = random_.unit() / 2;
    if (hands_.need_to_leave()) return whim + kGambleCost;
    return whim + (map_.wing_of(room).has_rumour(room.at + step(exit)) ? kRumourCost : 0);
  }

  bool uses_paper_;
  int news_ = 0;  // The rooms found since the latest note.
};

}  // namespace

std::unique_ptr<Player> make_stranger(std::uint64_t seed, bool uses_paper) {
  return std::make_unique<Stranger>(seed, uses_paper);
}

}  // namespace castle
