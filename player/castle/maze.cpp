#include "player/castle/maze.h"

namespace castle {

bool Maze::record(const Step& step) {
  const int expected = step.via ? link(here_, *step.via) : kUnexplored;
  const bool was_taken = step.via && (rooms_[here_].taken & exit_bit(*step.via)) != 0;
  const bool as_expected =
      step.sight ? expected >= 0 && rooms_[expected].sight == *step.sight : expected == kLeadsOut;
  if (step.via) {
    const Sight from = rooms_[here_].sight;
    if (!passages_.insert(passage_of(from, step)).second && !(was_taken && as_expected))
      ++letdowns_[from.key()][index(*step.via)];
  }
  if (was_taken && !as_expected) doubt(here_);
  if (!step.sight) {
    rooms_[here_].links[index(*step.via)] = kLeadsOut;
    rooms_[here_].taken |= exit_bit(*step.via);
    here_ = kLeadsOut;
    return false;
  }

  const int known = size();
  std::optional<int> room = as_expected ? expected : landmark(*step.sight);
  if (step.via) {
    if (!room) room = nearby(*step.sight, *step.via);
    if (!room) room = create(*step.sight, rooms_[here_].at + castle::step(*step.via));
    connect(here_, *step.via, *room);
    came_by_ = {here_, *step.via};
  } else {
    came_by_.reset();
    // Far from all other rooms, since nothing is known of its place.
    if (!room) room = create(*step.sight, {0, 0, 1000 * known});
    const bool may_be_new = !is_common(*room) || ++common_entrances_[step.sight->key()] == 1;
    if (known > 0) entries_.add(size() > known && may_be_new);
    rooms_[*room].is_entrance |= known > 0;
  }
  here_ = actual(*room);
  return as_expected && here_ == expected;
}

int Maze::link(int room, Direction exit) const {
  const int to = rooms_[room].links[index(exit)];
  return to < 0 ? to : actual(to);
}

int Maze::actual(int room) const {
  while (rooms_[room].same_as != room) room = rooms_[room].same_as;
  return room;
}

bool Maze::is_common(int room) const { return kinds_.at(rooms_[room].sight.look).is_common; }

// Exits never change, so a look with two sets of them is common.
std::optional<int> Maze::landmark(Sight sight) {
  const auto found = kinds_.find(sight.look);
  if (found == kinds_.end()) return std::nullopt;
  Kind& kind = found->second;
  kind.is_common |= rooms_[kind.first_room].sight != sight;
  return kind.is_common ? std::nullopt : std::optional(actual(kind.first_room));
}

// A known room that looks like this, and has reason to be behind that exit from here.
std::optional<int> Maze::nearby(Sight sight, Direction via) const {
  const int guess = reckoned(here_, via);
  if (guess >= 0 && rooms_[guess].sight == sight) return guess;
  for (const int other : rooms_[here_].neighbours) {
    const int id = actual(other);
    const auto leads_there = [&](Direction exit) {
      return (rooms_[here_].taken & exit_bit(exit)) != 0 && link(here_, exit) == id;
    };
    // Two rooms in a straight corridor look alike too often.
    if (rooms_[id].sight == sight &&
        (link(here_, opposite(via)) != id || !sight.has_exit(opposite(via))) &&
        std::none_of(kDirections.begin(), kDirections.end(), leads_there))
      return id;
  }
  return std::nullopt;
}

int Maze::reckoned(int room, Direction exit) const {
  const int there = cells_.at(rooms_[room].at + step(exit));
  return there == Cells::kEmpty ? kUnexplored : actual(there);
}

int Maze::create(Sight sight, Point at) {
  const int id = size();
  Room& room = rooms_.emplace_back(Room{.sight = sight, .at = at, .same_as = id});
  for (const Direction exit : kDirections)
    room.links[index(exit)] = sight.has_exit(exit) ? kUnexplored : kNoExit;
  kinds_.try_emplace(sight.look, Kind{id});
  cells_.set(at, id);
  return id;
}

// An exit has led somewhere new, so this is not the room that it was taken for.
void Maze::doubt(int room) {
  const Room mistaken = rooms_[room];
  kinds_.at(mistaken.sight.look).is_common = true;
  here_ = create(mistaken.sight, mistaken.at);
  if (!came_by_) return;
  const auto [from, exit] = *came_by_;
  rooms_[actual(from)].links[index(exit)] = here_;
  rooms_[here_].neighbours = {from};
}

void Maze::connect(int from, Direction exit, int to) {
  rooms_[from].links[index(exit)] = to;
  rooms_[from].taken |= exit_bit(exit);
  Room& there = rooms_[to];
  const Direction back = opposite(exit);
  if (there.sight.has_exit(back) && (there.taken & exit_bit(back)) == 0)
    there.links[index(back)] = from;
  // A guess that another exit leads there is now less likely than not.
  for (const Direction other : kDirections) {
    if ((rooms_[from].taken & exit_bit(other)) == 0 && link(from, other) == to)
      rooms_[from].links[index(other)] = kUnexplored;
  }
  if (std::count(there.neighbours.begin(), there.neighbours.end(), from) > 0) return;
  there.neighbours.push_back(from);
  rooms_[from].neighbours.push_back(to);
  merge_twins_beside(to);
}

// Two neighbours of one room seldom look alike and have the same exits, unless they are one.
void Maze::merge_twins_beside(int room) {
  for (std::vector<int> open{room}; !open.empty();) {
    const int centre = actual(open.back());
    open.pop_back();
    const std::vector<int> around = rooms_[centre].neighbours;
    for (std::size_t i = 0; i < around.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        const auto [older, newer] = std::minmax({actual(around[i]), actual(around[j])});
        if (older == newer || are_distinct(older, newer, centre)) continue;
        merge(newer, older);
        open.push_back(older);
      }
    }
  }
}

bool Maze::are_distinct(int a, int b, int neighbour) const {
  if (rooms_[a].sight != rooms_[b].sight || a == neighbour || b == neighbour) return true;
  int ways_to_them = 0;
  for (const Direction exit : kDirections) {
    ways_to_them += link(neighbour, exit) == a || link(neighbour, exit) == b ? 1 : 0;
    if ((rooms_[a].taken & rooms_[b].taken & exit_bit(exit)) == 0) continue;
    const int x = link(a, exit);
    const int y = link(b, exit);
    if (x < 0 || y < 0 ? x != y : rooms_[x].sight != rooms_[y].sight) return true;
  }
  return ways_to_them > 1;
}

void Maze::merge(int room, int into) {
  Room& gone = rooms_[room];
  Room& kept = rooms_[into];
  gone.same_as = into;
  for (const Direction exit : kDirections) {
    const bool knows_better = (gone.taken & ~kept.taken & exit_bit(exit)) != 0;
    int& to = kept.links[index(exit)];
    if (knows_better || to == kUnexplored) to = gone.links[index(exit)];
  }
  kept.taken |= gone.taken;
  kept.is_entrance |= gone.is_entrance;
  kept.neighbours.insert(kept.neighbours.end(), gone.neighbours.begin(), gone.neighbours.end());
  for (int& other : kept.neighbours) other = actual(other);
  std::sort(kept.neighbours.begin(), kept.neighbours.end());
  kept.neighbours.erase(std::unique(kept.neighbours.begin(), kept.neighbours.end()),
                        kept.neighbours.end());
}

// In turns, on top of the walk to the exit.
double Maze::cost(int id, Direction exit, Goal goal) const {
  constexpr double kWhim = 0.5;
  constexpr double kLetdownCost = 3;
  constexpr double kWayBackCost = 25;
  constexpr double kReckonedCost = 1;  // Of an exit that dead reckoning takes to a known room.
  constexpr double kStrayCost = 1;
  constexpr double kFairGambleCost = 3;
  constexpr double kBlindGambleCost = 8;
  const Room& room = rooms_[id];
  const int to = link(id, exit);
  if (to == kLeadsOut) return goal == Goal::Escape ? 0 : entries_.cost();
  if ((room.taken & exit_bit(exit)) != 0) return HUGE_VAL;
  // The same for an exit every time, so that a walk towards it is never called off by chance.
  double cost = kWhim * sim::Random(sim::Random::derive(seed_, id * 6 + index(exit))).unit();
  // Or a loop of look-alikes that is never recognised would seem new for ever.
  if (const auto letdowns = letdowns_.find(room.sight.key()); letdowns != letdowns_.end())
    cost += kLetdownCost * letdowns->second[index(exit)];
  if (to >= 0) return cost + kWayBackCost;
  const int guess = reckoned(id, exit);
  if (guess >= 0 && rooms_[guess].sight.has_exit(opposite(exit))) cost += kReckonedCost;
  const bool may_lead_out = room.is_entrance && is_horizontal(exit) &&
                            std::count(room.links.begin(), room.links.end(), kLeadsOut) == 0;
  if (goal == Goal::Explore) return cost + (may_lead_out ? kStrayCost : 0);
  return cost + (may_lead_out ? kFairGambleCost : kBlindGambleCost + (is_horizontal(exit) ? 0 : 1));
}

Route Maze::plan(Goal goal) {
  return search_.cheapest(*this, [&](int id, Direction exit) { return cost(id, exit, goal); });
}

}  // namespace castle
