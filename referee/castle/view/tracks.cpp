#include "referee/castle/view/tracks.h"

#include <nlohmann/json.hpp>

#include "referee/castle/view/words.h"
#include "sim/castle/furnishing.h"

namespace castle {
namespace {

template <class Value>
void note_change(std::vector<std::pair<int, Value>>& track, int step, Value value) {
  if (track.empty() || track.back().second != value) track.emplace_back(step, std::move(value));
}

nlohmann::json room_data(const Room& room) {
  nlohmann::json data;
  data["at"] = {room.position.x, room.position.y, room.position.floor};
  data["purpose"] = room.purpose;
  data["traits"] = room.characteristics;
  for (const Direction exit : kDirections) {
    if (room.door(exit) != kNoDoor) data["exits"][name_of(exit)] = room.door(exit);
  }
  return data;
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

Tracks::Tracks(const Game& game, int far_stride)
    : game_(game),
      far_stride_(far_stride),
      near_at_(game.world().items.size()),
      beings_(game.world().beings.size()),
      items_(game.world().items.size()) {
  for (int room = 0; room < std::ssize(items_); ++room) update_room(0, room);
  update(0, kGone);
}

void Tracks::update(int step, int room) {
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
  const std::optional<Item> held = id == game_.rescuer() ? Item{ItemKind::Frog} : being.held;
  note_change(beings_[id], step,
              State{being.room, being.health, held ? thing(*held) : -1,
                    world.is_player(id) ? game_.standing(id).treasure : 0});
}

void Tracks::update_room(int step, int room) {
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

void Tracks::write(viewer::PageData& page) const {
  const World& world = game_.world();
  page.add_list("rooms");
  for (std::size_t room = 0; room < items_.size(); ++room) {
    nlohmann::json data = room_data(world.castle().rooms[room]);
    data["items"] = items_[room];
    page.add_item(data);
  }
  page.add_list("beings");
  for (int id = 0; id < std::ssize(beings_); ++id) {
    nlohmann::json being{{"species", name_of(world.beings[id].character.species)},
                         {"name", being_words(world, id)}};
    for (const auto& [step, state] : beings_[id]) {
      being["track"].push_back({step, state.room, state.health, state.held, state.treasure});
    }
    page.add_item(being);
  }
  page.add_list("things");
  for (const Item& item : things_) {
    page.add_item({{"kind", name_of(item.kind)},
                   {"name", item_words(item)},
                   {"text", is_written_on(item) ? item.text : ""}});
  }
}

}  // namespace castle
