// Reads a run for its page, saved or served, and keeps up with one that is being played.
#pragma once

#include "referee/view/game_list.h"

namespace view {

// A page for everybody names no path.
enum class Audience { Owner, Everybody };

class RunReader {
 public:
  using Listener = std::function<void(const arena::Entry&, const Listing&)>;

  // It has read no game yet.
  RunReader(arena::Run run, RunSummary summarise);
  RunReader(const RunReader&) = delete;
  RunReader& operator=(const RunReader&) = delete;

  // Reads what the journal has gained. If it throws, as Run::read does, the reader is of no more
  // use.
  void catch_up(const Listener& listener = {});
  // Whether the last game that it listed is still where it was, as in a journal that has only
  // grown.
  [[nodiscard]] bool can_go_on() const;

  [[nodiscard]] const arena::Run& run() const { return run_; }
  [[nodiscard]] const Summary& summary() const { return *summary_; }
  [[nodiscard]] const GameList& list() const { return list_; }
  [[nodiscard]] std::vector<GamePlace> wanted() const { return list_.wanted(summary_->featured()); }
  // A Run of replays/viewer/run/model.js, but for what GameList::write adds.
  [[nodiscard]] base::Json describe(Audience audience = Audience::Owner) const;

 private:
  arena::Run run_;
  std::unique_ptr<Summary> summary_;
  arena::JournalScan scan_;
  GameList list_;
  bool is_live_ = false;
};

}  // namespace view
