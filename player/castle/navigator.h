// Decides where to go: keeps a map under the simplest theory that fits all it has seen, adds what
// notes say while they hold true, and starts afresh when a long while has shown it nothing new.
#pragma once

#include <optional>
#include <unordered_set>
#include <vector>

#include "player/castle/note.h"
#include "player/castle/planner.h"
#include "player/castle/wanderer.h"

namespace castle {

class Navigator {
 public:
  explicit Navigator(std::uint64_t seed) : planner_(seed), wanderer_(seed) {}

  void record(const Step& step);
  // A note can change the order of exploration, but never rule a room out for good.
  void consider(const Note& note);
  [[nodiscard]] Direction next_exit(Goal goal);
  // Leaves the place that it is heading for to a partner who is going the same way.
  void give_way();
  // While outside: every room counts as unexplored again.
  void forget();

  // None while it wanders without a map.
  [[nodiscard]] std::optional<Theory> theory() const;
  // The rooms that it has been the first to see, as far as it knows.
  [[nodiscard]] int discoveries() const { return discoveries_; }
  [[nodiscard]] bool is_at_entrance() const;
  // What it knows and has been told. Only for the Regular theory.
  [[nodiscard]] Note note() const;

 private:
  // The shared map if there is one, or else its own, if it has one.
  [[nodiscard]] const std::optional<Map>& best_map() const { return shared_ ? shared_ : own_; }
  void track_progress(const Step& step);
  void update_maps(const Step& step);
  void redraw(int first_theory);
  void start_afresh();
  void distrust_notes();

  Planner planner_;
  Wanderer wanderer_;

  // Since the latest fresh start:
  std::vector<Step> steps_;
  std::optional<Map> own_{Theory::Regular};
  std::optional<Map> shared_;  // own_ and the notes, once there is one.
  std::unordered_set<Look> passages_;
  int idle_turns_ = 0;

  Look here_ = 0;
  int fresh_starts_ = 0;
  int disappointments_ = 0;
  int discoveries_ = 0;
};

}  // namespace castle
