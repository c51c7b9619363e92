#include "player/castle/navigator.h"

namespace castle {
namespace {

constexpr int kMostDisappointments = 3;  // After so many, notes are no longer read.

Step shortened(Step step) {
  if (step.sight) step.sight = shortened(*step.sight);
  return step;
}

}  // namespace

void Navigator::record(const Step& step) {
  steps_.push_back(step);
  wanderer_.record(step);
  track_progress(step);
  update_maps(step);
  if (!step.sight) return;

  const int explored = static_cast<int>(passages_.size());
  // Notes that have led nowhere for so long are hiding something.
  if (shared_ && idle_turns_ > 50 + explored / 2) distrust_notes();
  // The frog has been moved, or the map hides a room behind a wrong guess.
  if (idle_turns_ > (100 + 2 * explored) * (1 + fresh_starts_ / 3)) start_afresh();
}

// A castle has only so many passages, so a wrong map cannot keep up a pretence of progress.
void Navigator::track_progress(const Step& step) {
  const Look there = step.sight ? step.sight->look : 0;
  const Look passage = there + (step.via ? sim::Random::derive(here_, index(*step.via)) : 0);
  idle_turns_ = passages_.insert(passage).second ? 0 : idle_turns_ + 1;
  here_ = there;
}

void Navigator::update_maps(const Step& step) {
  if (!own_) return;
  const Map& best = shared_ ? *shared_ : *own_;
  const std::size_t known = best.rooms().size();
  if (!own_->record(step)) return redraw(static_cast<int>(own_->theory()) + 1);
  if (shared_ && !shared_->record(shortened(step))) return distrust_notes();
  if (best.rooms().size() > known) ++discoveries_;
}

void Navigator::redraw(int first_theory) {
  shared_.reset();
  for (int theory = first_theory; theory <= static_cast<int>(Theory::Alike); ++theory) {
    Map& map = own_.emplace(static_cast<Theory>(theory));
    if (std::all_of(steps_.begin(), steps_.end(), [&](const Step& s) { return map.record(s); }))
      return;
  }
  own_.reset();
}

void Navigator::forget() {
  steps_.clear();
  passages_.clear();
  idle_turns_ = 0;
  redraw(static_cast<int>(Theory::Regular));
}

// By turns: without inferring doors, without trusting looks, and without any map.
void Navigator::start_afresh() {
  const Step here{std::nullopt, steps_.back().sight};
  forget();
  steps_.push_back(here);
  redraw(static_cast<int>(Theory::Twisted) + fresh_starts_++ % 3);
}

void Navigator::distrust_notes() {
  shared_.reset();
  ++disappointments_;
}

void Navigator::consider(const Note& note) {
  if (theory() != Theory::Regular || disappointments_ >= kMostDisappointments) return;
  Map trial = shared_.value_or(Map(Theory::Regular));
  const auto replay = [&](const Step& step) { return trial.record(shortened(step)); };
  if (!shared_ && !std::all_of(steps_.begin(), steps_.end(), replay)) return;
  if (add_note(trial, note)) shared_ = std::move(trial);
}

void Navigator::give_way() {
  std::optional<Map>& map = shared_ ? shared_ : own_;
  if (map && planner_.next_exit(*map, Goal::Explore)) map->add_claim(planner_.destination());
}

Direction Navigator::next_exit(Goal goal) {
  if (shared_) {
    if (const std::optional<Direction> exit = planner_.next_exit(*shared_, goal)) return *exit;
    distrust_notes();
  }
  if (own_) {
    if (const std::optional<Direction> exit = planner_.next_exit(*own_, goal)) return *exit;
  }
  return wanderer_.next_exit(goal);
}

std::optional<Theory> Navigator::theory() const {
  return own_ ? std::optional(own_->theory()) : std::nullopt;
}

Note Navigator::note() const {
  const std::optional<Map>& map = best_map();
  return map ? note_of(*map) : Note{};
}

bool Navigator::is_at_entrance() const {
  const std::optional<Map>& map = best_map();
  if (!map) return false;
  const Map::Room& room = map->rooms()[map->here()];
  return room.is_entrance || map->way_out_of(room);
}

}  // namespace castle
