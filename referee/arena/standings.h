// The running totals of a match or a tournament.
#pragma once

#include <map>

#include "referee/arena/adjudication_check.h"
#include "referee/arena/contest.h"
#include "referee/arena/in_order.h"
#include "referee/arena/journal.h"
#include "referee/arena/statistics/move_times.h"
#include "referee/arena/statistics/sieve.h"

namespace arena {

struct Record {
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;

  void add(int half_points) { ++(half_points == 2 ? wins : half_points == 1 ? draws : losses); }
  [[nodiscard]] std::int64_t games() const { return wins + draws + losses; }
  [[nodiscard]] double points() const { return wins + draws / 2.0; }
  [[nodiscard]] double score() const { return games() > 0 ? points() / games() : 0.5; }
  [[nodiscard]] Record reversed() const { return {losses, draws, wins}; }
  [[nodiscard]] Record operator+(const Record& other) const {
    return {wins + other.wins, draws + other.draws, losses + other.losses};
  }
};

struct PlayerTotals {
  std::array<Record, 2> by_seat;
  MoveTimes times;
  std::int64_t forfeits = 0;

  [[nodiscard]] Record record() const { return by_seat[0] + by_seat[1]; }
};

struct Forfeit {
  GameNumber game;
  int winner;  // The seat; 0 when both were at fault.
  const std::string* reason;
};

class Standings {
 public:
  explicit Standings(const Plan& plan);
  Standings(const Standings&) = delete;
  Standings& operator=(const Standings&) = delete;

  void count(const Entry& entry);
  void watch(InOrder<Sieve>::Watcher watcher) { sieve_.watch(std::move(watcher)); }

  [[nodiscard]] const Contest& contest() const { return contest_; }
  [[nodiscard]] const Schedule& schedule() const { return schedule_; }
  [[nodiscard]] const std::vector<PlayerTotals>& players() const { return players_; }
  // In the order of the schedule's pairings, each as its first player sees it.
  [[nodiscard]] const std::vector<Record>& meetings() const { return meetings_; }
  [[nodiscard]] const std::map<std::string, std::int64_t>& reasons() const { return reasons_; }
  [[nodiscard]] std::vector<Forfeit> forfeits() const;  // By game number.
  [[nodiscard]] std::int64_t games() const { return games_; }
  [[nodiscard]] std::int64_t plies() const { return plies_; }
  [[nodiscard]] const AdjudicationCheck& adjudication() const { return adjudication_; }
  // The totals above are of every game. Ratings and tests rest on this.
  [[nodiscard]] const InOrder<Sieve>& sieve() const { return sieve_; }

 private:
  Contest contest_;
  Schedule schedule_;
  std::vector<PlayerTotals> players_;
  std::vector<Record> meetings_;
  std::map<std::string, std::int64_t> reasons_;
  std::vector<Forfeit> forfeits_;
  AdjudicationCheck adjudication_;
  InOrder<Sieve> sieve_;
  std::int64_t games_ = 0;
  std::int64_t plies_ = 0;
};

}  // namespace arena
