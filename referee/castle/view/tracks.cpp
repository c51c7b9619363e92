#include "referee/castle/view/tracks.h"

#include <nlohmann/json.hpp>
#include <numeric>

#include "referee/castle/view/words.h"
#include "sim/castle/furnishing.h"

namespace castle {
namespace {

template <class Value>
void note_change(std::vector<std::pair<int, Value>>& track, int step, Value value) {
  if (track.empty() || track.back().second != value) track.emplace_back(step, std::move(value));
}

}  // namespace

int far_stride_for(const Replay& replay) {
  constexpr std::int64_t kMostFarPlacings = 400'000;
  constexpr int kShortestStride = 10;  // A resident stays about as long, so less would save little.
  std::int64_t residents = 0;
  for (const Room& room : replay.castle.rooms) residents += std::ssize(room.characters);
  if (residents * replay.result.rounds < kShortestStride * kMostFarPlacings) return 1;
  return static_cast<int>(residents * std::ssize(replay.turns) / kMostFarPlacings);
}

Tracks::Tracks(const Game& game, int far_stride, std::optional<int> only)
    : game_(game),
      far_stride_(far_stride),
      only_(only),
      beings_noted_(only ? game.world().players() : game.world().beings.size()),
      room_numbers_(game.world().items.size(), kNoDoor),
      exits_used_(game.world().items.size()),
      near_at_(game.world().items.size()),
      beings_(game.world().beings.size()),
      items_(game.world().items.size()) {
  std::iota(beings_noted_.begin(), beings_noted_.end(), 0);
  if (only) {
    company_ = beings_noted_;
  } else {
    for (int room = 0; room < std::ssize(items_); ++room) update_room(0, room);
  }
  update(0, kGone);
}

void Tracks::update(int step, int room) {
  if (only_) {
    update_sight(step, *only_);
  } else {
    update_all(step, room);
  }
}

void Tracks::use_exit(int seat, int room, Direction exit) {
  if (seat == only_) exits_used_[room][index(exit)] = true;
}

int Tracks::number_of(int room) const { return room < 0 ? room : room_numbers_[room]; }

// A player sees who else is in its room, but not their health or what they hold.
void Tracks::update_sight(int step, int seat) {
  const World& world = game_.world();
  const int here = world.beings[seat].room;
  if (here >= 0) update_room(step, here);
  update_being(step, seat);
  std::vector<int> company = here >= 0 ? world.occupants(here) : std::vector<int>();
  for (const int id : company) {
    if (world.is_player(id) || !beings_[id].empty()) continue;
    beings_noted_.push_back(id);
    if (step > 0) beings_[id].emplace_back(0, State{kGone, kFullHealth, -1, 0});
  }
  company_.insert(company_.end(), company.begin(), company.end());
  for (const int id : company_) {
    const int room = here >= 0 && world.beings[id].room == here ? here : kGone;
    if (id != seat) note_change(beings_[id], step, State{room, kFullHealth, -1, 0});
  }
  company_ = std::move(company);
}

void Tracks::update_all(int step, int room) {
  const World& world = game_.world();
  if (room >= 0) update_room(step, room);
  mark_near(step, room);
  for (const Event& event : world.events) {
    update_room(step, event.room);
    mark_near(step, event.room);
  }
  for (int seat = 0; seat < world.players(); ++seat) mark_near(step, world.beings[seat].room);
  const auto is_near = [&](int place) { return place >= 0 && near_at_[place] == step; };
  for (int id = 0; id < std::ssize(beings_); ++id) {
    const Being& being = world.beings[id];
    if (step % far_stride_ == 0 || world.is_player(id) ||
        being.character.species == Species::Dragon || being.room == kGone || is_near(being.room) ||
        is_near(beings_[id].back().second.room)) {
      update_being(step, id);
    }
  }
}

void Tracks::mark_near(int step, int room) {
  if (room < 0) return;
  near_at_[room] = step;
  for (const int next : game_.world().castle().rooms[room].doors) {
    if (next >= 0) near_at_[next] = step;
  }
}

void Tracks::update_being(int step, int id) {
  const World& world = game_.world();
  const Being& being = world.beings[id];
  // The rescuer is shown with the frog, which the rules have deposited.
  static const std::optional<Item> kFrog = Item{ItemKind::Frog};
  const std::optional<Item>& held = id == game_.rescuer() ? kFrog : being.held;
  note_change(beings_[id], step,
              State{being.room, being.health, held ? thing(*held) : -1,
                    world.is_player(id) ? game_.standing(id).treasure : 0});
}

void Tracks::update_room(int step, int room) {
  if (items_[room].empty()) {
    room_numbers_[room] = static_cast<int>(rooms_noted_.size());
    rooms_noted_.push_back(room);
  }
  std::vector<int> things;
  for (const Item& item : game_.world().items[room]) things.push_back(thing(item));
  note_change(items_[room], step, std::move(things));
}

int Tracks::thing(const Item& item) {
  const auto [place, is_new] =
      thing_numbers_.try_emplace({item.kind, item.text, item.value}, things_.size());
  if (is_new) things_.push_back(item);
  return place->second;
}

void Tracks::write_room(base::JsonWriter& out, int id) const {
  const Room& room = game_.world().castle().rooms[id];
  const Point at = room.position;
  out.open_object().key("at").open_list().value(at.x).value(at.y).value(at.floor).close_list();
  out.member("purpose", room.purpose).key("traits").open_list();
  for (const std::string& trait : room.characteristics) out.value(trait);
  out.close_list().key("items").open_list();
  for (const auto& [step, things] : items_[id]) {
    out.open_list().value(step).open_list();
    for (const int number : things) out.value(number);
    out.close_list().close_list();
  }
  out.close_list().key("exits").open_object();
  // The page lists them in this order.
  using enum Direction;
  for (const Direction exit : {Down, East, North, South, Up, West}) {
    if (room.door(exit) == kNoDoor) continue;
    const bool is_known = !only_ || exits_used_[id][index(exit)];
    out.member(name_view(exit), is_known ? number_of(room.door(exit)) : kNoDoor);
  }
  out.close_object().close_object();
}

void Tracks::write_being(base::JsonWriter& out, int id) const {
  const World& world = game_.world();
  out.open_object().member("species", name_view(world.beings[id].character.species));
  out.key("name").tree(being_words(world, id));
  out.key("track").open_list();
  for (const auto& [step, state] : beings_[id]) {
    out.open_list().value(step).value(number_of(state.room)).value(state.health);
    out.value(state.held).value(state.treasure).close_list();
  }
  out.close_list().close_object();
}

void Tracks::write(viewer::PageData& page) const {
  base::JsonWriter out;
  const auto add_list = [&](const std::string& key, const std::vector<int>& ids, auto write_one) {
    page.add_list(key);
    for (const int id : ids) {
      out.clear();
      (this->*write_one)(out, id);
      page.add_item_text(out.view());
    }
  };
  add_list("rooms", rooms_noted_, &Tracks::write_room);
  add_list("beings", beings_noted_, &Tracks::write_being);
  page.add_list("things");
  for (const Item& item : things_) {
    page.add_item({{"kind", name_of(item.kind)},
                   {"name", item_words(item)},
                   {"text", is_written_on(item) ? item.text : ""}});
  }
}

}  // namespace castle
