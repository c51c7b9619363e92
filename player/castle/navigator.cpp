#include "player/castle/navigator.h"

#include "player/castle/trail_map.h"

namespace castle {
namespace {

// Exits never change, so a look with two sets of them belongs to two rooms.
bool has_common_look(const std::vector<Step>& steps) {
  std::unordered_map<Look, Exits> exits;
  return std::any_of(steps.begin(), steps.end(), [&](const Step& step) {
    return step.sight && exits.try_emplace(step.sight->look, step.sight->exits).first->second !=
                             step.sight->exits;
  });
}

}  // namespace

void Navigator::record(const Step& step) {
  steps_.push_back(step);
  track_progress(step);
  update_map(step);
  if (!step.sight) return;

  const int explored = static_cast<int>(passages_.size());
  // Notes that have led nowhere for so long are hiding something.
  if (!trust_.believed().empty() && turns_since_discovery_ > 40 + explored / 4) {
    ++disappointments_;
    trust_.set_aside();
    redraw(theory_);
  }
  // The frog has been moved, or the map hides a room behind a wrong guess.
  const int patience = theory_ == Theory::Regular ? 100 + 2 * explored : 50 + explored / 2;
  if (idle_turns_ > patience * (1 + fresh_starts_ / 3)) start_afresh();
}

// A castle has only so many passages, so a wrong map cannot keep up a pretence of progress.
void Navigator::track_progress(const Step& step) {
  idle_turns_ = std::exchange(passages_[passage_of(here_, step)], true) ? idle_turns_ + 1 : 0;
  here_ = step.sight.value_or(Sight{});
}

void Navigator::update_map(const Step& step) {
  ++turns_since_discovery_;
  if (theory_ == Theory::Twisted && !maze_->record(step)) route_.clear();
  if (theory_ > Theory::Alike) return;
  const int known = map_.size();
  const int expected = step.via ? map_.link(map_.here(), *step.via) : kUnexplored;
  if (!map_.record(step)) return review_notes();
  if (expected != map_.here()) route_.clear();
  if (map_.size() == known) return;
  ++discoveries_;
  turns_since_discovery_ = 0;
}

// Draws the map from its own steps alone, under the first theory from this one on that fits them.
void Navigator::redraw(Theory first) {
  route_.clear();
  turns_since_discovery_ = 0;
  for (theory_ = first; theory_ <= Theory::Alike;
       theory_ = static_cast<Theory>(static_cast<int>(theory_) + 1)) {
    if (theory_ == Theory::Alike && first == Theory::Regular && !has_common_look(steps_)) continue;
    map_ = Map(theory_ == Theory::Regular ? Map::Looks::Unique : Map::Looks::MayRepeat);
    if (std::all_of(steps_.begin(), steps_.end(), [&](const Step& s) { return map_.record(s); }))
      return;
  }
  if (theory_ == Theory::None) return;
  maze_.emplace(sim::Random::derive(seed_, fresh_starts_));
  for (const Step& step : steps_) maze_->record(step);
}

// After a contradiction, for which either the theory or a note is to blame.
void Navigator::review_notes() {
  redraw(theory_);
  if (theory_ != Theory::Regular) return trust_.set_aside();
  trust_.review(map_);
  const std::vector<Note>& notes = trust_.believed();
  if (!std::all_of(notes.begin(), notes.end(), [&](const Note& n) { return add_note(map_, n); }))
    review_notes();
}

void Navigator::tell_wanderer() {
  while (steps_told_ < steps_.size()) wanderer_.record(steps_[steps_told_++]);
}

void Navigator::forget() {
  tell_wanderer();
  steps_.clear();
  steps_told_ = 0;
  passages_ = {};
  idle_turns_ = 0;
  trust_.set_aside();
  redraw(Theory::Regular);
}

// By turns: without geometry, without trusting looks, and without any map.
void Navigator::start_afresh() {
  constexpr std::array kTheories{Theory::Twisted, Theory::Alike, Theory::None};
  const Step here{std::nullopt, steps_.back().sight};
  forget();
  steps_.push_back(here);
  steps_told_ = 1;
  redraw(kTheories[fresh_starts_++ % kTheories.size()]);
}

bool Navigator::consider(const Note& note) {
  constexpr int kMostDisappointments = 3;
  if (theory_ != Theory::Regular || disappointments_ >= kMostDisappointments) return false;
  const bool believed = trust_.admit(note, map_);
  if (believed) route_.clear();
  if (believed ? !add_note(map_, note) : trust_.believes_in_error()) {
    review_notes();
    return false;
  }
  return believed;
}

bool Navigator::consider(const Trail& trail, int round) {
  if (theory_ > Theory::Alike || trust_.is_wary()) return false;
  route_.clear();
  add_trail(map_, trail);
  // Its writer is nameless, and went on from here some while ago.
  if (theory_ == Theory::Regular)
    map_.add_claim({map_.here() % kWriters, map_.here(), round * 3 / 4});
  return true;
}

void Navigator::give_way() {
  is_followed_ = true;
  if (goal_ == Goal::Explore) route_.clear();
}

Route Navigator::plan(int round) {
  constexpr double kWhimToPart = 4;
  if (theory_ == Theory::None) return {};
  if (theory_ == Theory::Twisted) return maze_->plan(goal_);
  if (goal_ == Goal::Escape) return planner_.escape(map_);
  return planner_.explore(map_, round, std::exchange(is_followed_, false) ? kWhimToPart : 0);
}

Direction Navigator::next_exit(Goal goal, int round) {
  // A map that is being mended may have changed under the route.
  const bool holds = !route_.empty() && here_.has_exit(route_.back());
  if (std::exchange(goal_, goal) != goal || !holds) route_ = plan(round);
  if (route_.empty()) {
    tell_wanderer();
    return wanderer_.next_exit(goal);
  }
  const Direction exit = route_.back();
  route_.pop_back();
  return exit;
}

}  // namespace castle
