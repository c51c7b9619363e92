#include "referee/luzhanqi/serve/tables.h"

#include <algorithm>

#include "base/digest.h"
#include "referee/host/seeds.h"
#include "referee/serve/http.h"

namespace luzhanqi {

Table::Table(std::string id, LiveGame::Terms terms)
    : id_(std::move(id)), game_(std::make_shared<LiveGame>(std::move(terms))) {}

std::shared_ptr<LiveGame> Table::game() const {
  const std::lock_guard lock(mutex_);
  return game_;
}

Table::Guesses Table::guesses() const {
  const std::lock_guard lock(mutex_);
  return guesses_;
}

LiveGame::State Table::on_persons_turn(int plies) const {
  LiveGame::State state = game()->state();
  if (state.phase != LiveGame::Phase::PersonsTurn || state.replay.plies() != plies) {
    throw serve::Refusal(serve::Status::Conflict, "the game has moved on");
  }
  return state;
}

std::optional<MoveFault> Table::play(int plies, Move move) {
  const std::lock_guard acting(acting_);
  const auto fault = on_persons_turn(plies).game().position().fault_of(move);
  if (!fault) game()->play(move);
  return fault;
}

void Table::take_back(int plies) {
  const std::lock_guard acting(acting_);
  const LiveGame::State state = on_persons_turn(plies);
  if (!can_take_back(state)) {
    throw serve::Refusal(serve::Status::Conflict, "there is no move to take back");
  }
  const std::shared_ptr<LiveGame> old = game();
  LiveGame::Terms terms = old->terms();
  terms.past = state.replay;
  terms.past->moves.resize(plies - 2);
  // The old game stays until the new one stands, since a program may not follow the given moves.
  auto again = std::make_shared<LiveGame>(std::move(terms));
  const std::lock_guard lock(mutex_);
  game_ = std::move(again);
}

void Table::resign() {
  const std::lock_guard acting(acting_);
  game()->resign();
}

void Table::guess(Piece piece, std::optional<Rank> rank) {
  const std::lock_guard lock(mutex_);
  guesses_.erase(piece);
  if (rank) guesses_[piece] = *rank;
}

bool can_take_back(const LiveGame::State& state) {
  return state.phase == LiveGame::Phase::PersonsTurn &&
         state.replay.plies() - 2 >= state.replay.given_plies;
}

std::shared_ptr<Table> Tables::open(LiveGame::Terms terms) {
  auto table = std::make_shared<Table>(base::digest_text(host::fresh_seed()), std::move(terms));
  std::unique_lock lock(mutex_);
  tables_.push_front(table);
  if (tables_.size() > kMost) {
    auto place = std::prev(tables_.end());
    for (auto each = std::next(tables_.begin()); each != tables_.end(); ++each) {
      if ((*each)->game()->state().has_ended()) place = each;
    }
    const std::shared_ptr<Table> dropped = *place;
    tables_.erase(place);
    lock.unlock();
    dropped->game()->adjourn();
  }
  return table;
}

std::shared_ptr<Table> Tables::find(const std::string& id) {
  const std::lock_guard lock(mutex_);
  const auto found = std::ranges::find(tables_, id, &Table::id);
  if (found == tables_.end()) return nullptr;
  tables_.splice(tables_.begin(), tables_, found);
  return tables_.front();
}

std::list<std::shared_ptr<Table>> Tables::all() const {
  const std::lock_guard lock(mutex_);
  return tables_;
}

void Tables::close() const {
  for (const auto& table : all()) table->game()->adjourn();
}

}  // namespace luzhanqi
