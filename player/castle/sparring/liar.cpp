#include "player/castle/note.h"
#include "player/castle/sparring/sparring.h"
#include "player/castle/sparring/walker.h"
#include "player/castle/trail_map.h"

namespace castle {
namespace {

class Liar : public Mapper<Map> {
 public:
  using Mapper::Mapper;

 private:
  std::optional<Action> use_hands(const RoomView& room) override {
    ++round_;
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
    // It changes its name now and then, to shed a bad record.
    if (name_ < 0 || random_.chance(0.25)) name_ = random_.below(kWriters);
    Note note = note_of(map_, name_, round_);
    switch (random_.below(4)) {
      case 0:  // True, but its rooms have not been searched: the hardest lie to catch.
        break;
      case 1:
        for (NotedRoom& room : note.rooms) room.way_out = way_out_of(room.sight);
        break;
      case 2:
        for (NotedRoom& room : note.rooms) {
          if (room.offset) room.sight.look = random_.next() % kLooks;
        }
        break;
      default:
        return "The frog is " + std::to_string(random_.between(2, 99)) + " rooms north <-- go!";
    }
    return to_words(trail_of(map_)) + " " + to_word(note);
  }

  std::optional<Direction> way_out_of(Sight sight) {
    const Direction exit = kDirections[random_.below(4)];
    return sight.has_exit(exit) && random_.chance(0.1) ? std::optional(exit) : std::nullopt;
  }

  std::string latest_lie_ = "none yet";
  bool unwritten_ = false;
  int name_ = -1;
  int round_ = 0;
};

}  // namespace

std::unique_ptr<Player> make_liar(std::uint64_t seed) { return std::make_unique<Liar>(seed); }

}  // namespace castle
