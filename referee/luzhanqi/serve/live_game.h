// One pass through the game loop, on a thread of its own, with a person in a browser in one seat.
#pragma once

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <thread>

#include "referee/isolation/settings.h"
#include "referee/luzhanqi/play_game.h"

namespace luzhanqi {

// Any thread may call it. Its players end with it.
class LiveGame {
 public:
  struct Terms {
    Seat seat;  // The person's.
    Setup army;
    Entrant opponent;
    GameOptions options;
    std::uint64_t seed;
    isolation::Settings isolation;
    std::filesystem::path saves;  // The folder for its replay.
    // The game so far, if it goes on from one. Its moves are played again, and keep their records.
    std::optional<Replay> past{};
  };

  enum class Phase { Starting, PersonsTurn, OpponentsTurn, Over, Failed };

  // It holds every secret of the game.
  struct State {
    Phase phase = Phase::Starting;
    Replay replay{};
    std::filesystem::path file{};  // Once it is over, unless it could not be saved.
    std::exception_ptr error{};    // Why it failed, or was not saved.

    [[nodiscard]] bool has_ended() const { return phase == Phase::Over || phase == Phase::Failed; }
    // The game as it stands. It must have begun.
    [[nodiscard]] Game game() const;
  };

  // Returns once the past has been played again. Throws what play_game() does until then.
  explicit LiveGame(Terms terms);
  // Waits for an opponent that is thinking. An unfinished game is not saved.
  ~LiveGame();
  LiveGame(const LiveGame&) = delete;
  LiveGame& operator=(const LiveGame&) = delete;

  [[nodiscard]] const Terms& terms() const { return terms_; }
  // As soon as it is not the opponent's turn, or the `patience` is spent.
  [[nodiscard]] State state(std::chrono::seconds patience = {}) const;

  // On the person's turn, with a legal move in the board's frame. Returns once it is made.
  void play(Move move);
  // On the person's turn, or else at the next.
  void resign();
  // Ends it as interrupted, and saves it if anything has been played.
  void adjourn();

 private:
  class Person;
  enum class Leaving { No, Unsaved, Saved };

  void run();
  [[nodiscard]] Replay play_out();
  [[nodiscard]] bool watch(const Game& game, const Replay& replay);
  [[nodiscard]] std::optional<Message> await_person();
  [[nodiscard]] Replay with_past(Replay replay) const;
  void leave(Leaving how);

  const Terms terms_;
  const Opening opening_;
  mutable std::mutex mutex_;  // Guards all below.
  mutable std::condition_variable changed_;
  State state_;
  std::optional<Message> answer_;
  Leaving leaving_ = Leaving::No;
  bool has_ended_ = false;
  std::jthread thread_;
};

}  // namespace luzhanqi
