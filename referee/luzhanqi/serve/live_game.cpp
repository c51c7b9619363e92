#include "referee/luzhanqi/serve/live_game.h"

#include <spdlog/spdlog.h>

#include "base/files.h"
#include "base/text.h"
#include "referee/host/clock.h"
#include "referee/host/opening_error.h"
#include "referee/luzhanqi/hosting.h"
#include "referee/luzhanqi/player_spec.h"
#include "referee/serve/http.h"
#include "replays/luzhanqi/format.h"

namespace luzhanqi {

// The seat needs no telling: the browser is shown the game's record, as far as this seat knows it.
class LiveGame::Person final : public Participant {
 public:
  explicit Person(LiveGame& game) : game_(game), given_(game.opening_.of(game.terms_.seat).moves) {}

  void tell(std::span<const Event> /*events*/) override {}

  Answer ask() override {
    const auto began = host::Clock::now();
    Answer answer{{{}, next_message(), {}}};
    answer.time = host::Clock::now() - began;
    if (!answer.received.message) answer.failure = Reason::Interrupted;
    return answer;
  }

 private:
  std::optional<Message> next_message() {
    const std::size_t asked = asked_++;
    if (asked == 0) return SetupMessage{placements_of(game_.terms_.army)};
    if (asked <= given_.size()) return given_[asked - 1];
    return game_.await_person();
  }

  LiveGame& game_;
  std::vector<Move> given_;
  std::size_t asked_ = 0;
};

Game LiveGame::State::game() const {
  Game game = replay.opening();
  for (const MoveRecord& record : replay.moves) game.play(record.move);
  return game;
}

LiveGame::LiveGame(Terms terms)
    : terms_(std::move(terms)),
      opening_(terms_.past ? opening_of(*terms_.past, terms_.past->plies()) : Opening{}),
      thread_([this] { run(); }) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return state_.phase != Phase::Starting; });
  if (state_.phase != Phase::Failed) return;
  try {
    std::rethrow_exception(state_.error);
  } catch (const host::OpeningError& error) {
    throw serve::Refusal(serve::Status::Conflict, error.what());
  }
}

LiveGame::~LiveGame() { leave(Leaving::Unsaved); }

LiveGame::State LiveGame::state(std::chrono::seconds patience) const {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, patience, [this] { return state_.phase != Phase::OpponentsTurn; });
  return state_;
}

void LiveGame::play(Move move) {
  std::unique_lock lock(mutex_);
  const int plies = state_.replay.plies();
  answer_ = seen_by(terms_.seat, move);
  changed_.notify_all();
  changed_.wait(lock, [&] { return state_.replay.plies() > plies || has_ended_; });
}

void LiveGame::resign() {
  std::unique_lock lock(mutex_);
  answer_ = Resignation{};
  changed_.notify_all();
  changed_.wait(lock, [this] { return state_.phase != Phase::PersonsTurn; });
}

void LiveGame::adjourn() { leave(Leaving::Saved); }

void LiveGame::leave(Leaving how) {
  std::unique_lock lock(mutex_);
  if (leaving_ == Leaving::No) leaving_ = how;
  changed_.notify_all();
  changed_.wait(lock, [this] { return has_ended_; });
}

void LiveGame::run() {
  State last{Phase::Failed};
  try {
    last.replay = with_past(play_out());
    last.phase = Phase::Over;
  } catch (const std::exception&) {
    last.error = std::current_exception();
  }
  const std::lock_guard lock(mutex_);
  if (last.phase == Phase::Failed) last.replay = state_.replay;
  const bool is_worth_saving = last.replay.result.reason != Reason::Interrupted ||
                               (leaving_ != Leaving::Unsaved && state_.phase != Phase::Starting &&
                                last.replay.plies() > last.replay.given_plies);
  try {
    if (is_worth_saving) {
      const auto name = base::default_run_path("game").filename().concat(".json");
      last.file = base::write_new(terms_.saves / name, to_text(last.replay));
      spdlog::info("saved {}", base::printable(last.file.string()));
    }
  } catch (const std::exception& error) {
    spdlog::error("{}", base::printable(error.what()));
    last.error = std::current_exception();
  }
  state_ = std::move(last);
  has_ended_ = true;
  changed_.notify_all();
}

Replay LiveGame::play_out() {
  Matchup matchup{.entrants = {terms_.opponent, terms_.opponent},
                  .options = terms_.options,
                  .seed = terms_.seed,
                  .threads = threads_for_each_player(1),
                  .opening = opening_,
                  .stand_in = [this](Seat seat) {
                    return seat == terms_.seat ? std::make_unique<Person>(*this) : nullptr;
                  }};
  matchup.entrants[index_of(terms_.seat)] = {"human", "human"};
  const Spectator spectator = std::bind_front(&LiveGame::watch, this);
  if (parse_spec(terms_.opponent.spec).kind != PlayerSpec::Kind::Program) {
    return play_game(matchup, spectator);
  }
  isolation::Isolation isolation(to_isolate(matchup.entrants), terms_.isolation);
  const Hosting hosting(isolation, matchup.entrants);
  matchup.hosting = &hosting;
  return play_game(matchup, spectator);
}

// A last move is shown only with its verdict.
bool LiveGame::watch(const Game& game, const Replay& replay) {
  if (game.result()) return true;
  const std::lock_guard lock(mutex_);
  if (game.plies() >= opening_.plies()) {
    state_.replay = with_past(replay);
    const bool awaits_person = game.to_move() == terms_.seat && !answer_;
    state_.phase = awaits_person ? Phase::PersonsTurn : Phase::OpponentsTurn;
    changed_.notify_all();
  }
  return leaving_ == Leaving::No;
}

std::optional<Message> LiveGame::await_person() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return answer_ || leaving_ != Leaving::No; });
  return std::exchange(answer_, std::nullopt);
}

Replay LiveGame::with_past(Replay replay) const {
  if (!terms_.past || replay.plies() < opening_.plies()) return replay;
  const Replay& past = *terms_.past;
  std::ranges::copy(past.moves, replay.moves.begin());
  replay.given_plies = past.given_plies;
  for (const Seat seat : kSeats) {
    replay.seats[index_of(seat)].is_setup_given = past.seat(seat).is_setup_given;
  }
  return replay;
}

}  // namespace luzhanqi
