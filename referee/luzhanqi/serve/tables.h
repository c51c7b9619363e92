// The games that people are playing in their browsers.
#pragma once

#include <list>
#include <map>

#include "referee/luzhanqi/serve/live_game.h"

namespace luzhanqi {

// One person's game, through all its take-backs. Any thread may call it. What cannot be done throws
// serve::Refusal, and changes nothing.
class Table {
 public:
  using Guesses = std::map<Piece, Rank>;

  Table(std::string id, LiveGame::Terms terms);

  [[nodiscard]] const std::string& id() const { return id_; }
  [[nodiscard]] std::shared_ptr<LiveGame> game() const;
  [[nodiscard]] Guesses guesses() const;

  // `plies` is the length of the game as the person saw it, so that no click counts twice.
  // The move is in the board's frame. Returns why not, if it is illegal.
  [[nodiscard]] std::optional<MoveFault> play(int plies, Move move);
  // The person's last move, and the reply to it.
  void take_back(int plies);
  void resign();
  void guess(Piece piece, std::optional<Rank> rank);

 private:
  [[nodiscard]] LiveGame::State on_persons_turn(int plies) const;

  const std::string id_;
  std::mutex acting_;         // One action at a time.
  mutable std::mutex mutex_;  // Guards all below.
  std::shared_ptr<LiveGame> game_;
  Guesses guesses_;
};

[[nodiscard]] bool can_take_back(const LiveGame::State& state);

class Tables {
 public:
  // To make room for one more, one that has ended is dropped, or else the one that has been left
  // alone longest is adjourned.
  static constexpr std::size_t kMost = 16;

  // Throws as LiveGame does.
  [[nodiscard]] std::shared_ptr<Table> open(LiveGame::Terms terms);
  // Null if there is none.
  [[nodiscard]] std::shared_ptr<Table> find(const std::string& id);
  // The latest first.
  [[nodiscard]] std::list<std::shared_ptr<Table>> all() const;
  // Adjourns them all.
  void close() const;

 private:
  mutable std::mutex mutex_;
  std::list<std::shared_ptr<Table>> tables_;
};

}  // namespace luzhanqi
