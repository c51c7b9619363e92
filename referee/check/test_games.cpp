#include "referee/check/test_games.h"

#include <spdlog/spdlog.h>

#include "referee/host/interrupt.h"
#include "referee/host/seeds.h"
#include "sim/luzhanqi/tokens.h"

namespace check {
namespace {

using namespace luzhanqi;
using namespace std::chrono_literals;

// Each ending from each seat, and more games only while a flag reveal is still wanted.
constexpr int kUsualGames = 6;
constexpr int kMostGames = 12;
// A slow player makes only the moves that the check needs; a quick one plays long games.
constexpr int kFewestPlies = 6;
constexpr int kLongestHunt = 40;
constexpr int kMostPlies = 200;

// Every game ends as planned, whatever the board says: the move that ends a game gets no result
// line, so a player can expect any end after any move.
struct PlannedEnding {
  const char* name;
  std::optional<bool> player_wins;
  bool after_own_move;
};

constexpr std::array<PlannedEnding, kUsualGames> kPlannedEndings{{{"a win", true, true},
                                                                  {"a loss", false, false},
                                                                  {"a draw", std::nullopt, false},
                                                                  {"a win", true, false},
                                                                  {"a loss", false, false},
                                                                  {"a draw", std::nullopt, true}}};

class GameSeries {
 public:
  GameSeries(const Candidate& candidate, std::vector<Acceptance> lines)
      : candidate_(candidate), lines_(std::move(lines)) {}

  std::vector<Observation> play() {
    while (!lines_.empty() && !host::interrupted() && wants_another_game()) play_one();
    return std::move(games_);
  }

 private:
  [[nodiscard]] int played() const { return static_cast<int>(games_.size()); }

  [[nodiscard]] bool wants_another_game() const {
    if (played() < kUsualGames) return true;
    return played() < kMostGames && !has_met_both_reveals(games_) && games_.back().parting;
  }

  void play_one() {
    const Acceptance& line = lines_[played() % lines_.size()];
    const PlannedEnding& plan = kPlannedEndings[played() % kUsualGames];
    spdlog::info("game {}, as player {}", played() + 1, number_of(line.seat));
    Sitting sitting(candidate_, line.seat, line.time, played());
    const Examiner::Aim aim = played() < 2        ? Examiner::Aim::Peace
                              : played() % 3 == 0 ? Examiner::Aim::BothFlags
                                                  : Examiner::Aim::OneFlagAtATime;
    Examiner examiner(aim, host::derive_seed(~candidate_.seed, played()),
                      [&](int moves) { sitting.pause(pause_before(moves)); });
    Observation game{sitting.title(), line.seat, {}};
    const auto observe = [&](const Replay& replay) {
      game.replay = replay;
      game.flag_shown_at = {examiner.flag_shown_at(Seat::First),
                            examiner.flag_shown_at(Seat::Second)};
    };
    observe(sitting.play(examiner, [&](const Game& state, const Replay& replay) {
      observe(replay);
      if (state.result()) return state.result()->reason == Reason::NoMoves;
      const bool own_move = state.to_move() != line.seat;
      return own_move != plan.after_own_move ||
             !is_long_enough(game, aim, parse_time(line.time).value());
    }));
    if (game.replay.faults.empty()) end(game, sitting, plan);
    has_spoken_early_ |= game.replay.result.reason == Reason::OutOfTurn;
    games_.push_back(std::move(game));
  }

  // A player that does not wait for its turn may think for its whole time first.
  [[nodiscard]] std::chrono::nanoseconds pause_before(int examiner_moves) const {
    if (examiner_moves > 0) return examiner_moves < 3 ? 20ms : 1ms;
    return 100ms + (played() < 2 || has_spoken_early_ ? candidate_.entrant.time_per_move : 0s);
  }

  [[nodiscard]] bool is_long_enough(const Observation& game, Examiner::Aim aim,
                                    std::chrono::nanoseconds limit) const {
    const int plies = game.replay.plies();
    int reveals_met = 0;
    for (const Seat owner : kSeats) {
      const bool met = game.played_on_after_flag_of(owner);
      if (game.flag_shown_at[index_of(owner)] > 0 && !met) return false;
      reveals_met += met ? 1 : 0;
    }
    const bool hunting =
        aim != Examiner::Aim::Peace && reveals_met < 2 && !has_met_both_reveals(games_);
    if (plies < (hunting ? kLongestHunt : kFewestPlies)) return false;
    std::chrono::nanoseconds thinking{};
    for (std::size_t i = index_of(game.seat); i < game.replay.moves.size(); i += 2) {
      thinking += game.replay.moves[i].time;
    }
    return plies >= kMostPlies || thinking >= 2 * limit;
  }

  static void end(Observation& game, Sitting& sitting, const PlannedEnding& plan) {
    if (game.replay.result.reason == Reason::NoMoves) {
      game.ending = game.replay.result.winner == game.seat ? "a win" : "a loss with no move left";
    } else {
      game.ending = plan.name;
      End planned;
      if (plan.player_wins) planned.winner = *plan.player_wins ? game.seat : opponent_of(game.seat);
      sitting.announce(planned);
    }
    game.parting = sitting.part();
  }

  const Candidate& candidate_;
  std::vector<Acceptance> lines_;
  std::vector<Observation> games_;
  bool has_spoken_early_ = false;
};

}  // namespace

std::vector<Observation> play_test_games(const Candidate& candidate,
                                         std::vector<Acceptance> lines) {
  return GameSeries(candidate, std::move(lines)).play();
}

std::vector<Observation> run_prototype(const Candidate& candidate,
                                       const std::vector<Acceptance>& lines) {
  std::vector<Observation> runs;
  for (const auto& [seat, time] : lines) {
    if (host::interrupted()) break;
    Sitting sitting(candidate, seat, time, static_cast<int>(runs.size()));
    Observation run{sitting.title(), seat, sitting.play_opening(seat == Seat::First ? 1 : 0)};
    if (run.replay.faults.empty()) run.parting = sitting.part();
    runs.push_back(std::move(run));
  }
  return runs;
}

}  // namespace check
