// Which choices make puzzles, and which moves solve them.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "referee/luzhanqi/opening.h"
#include "referee/luzhanqi/study/moment.h"
#include "replays/luzhanqi/format.h"
#include "sim/luzhanqi/rules_text.h"

namespace luzhanqi {
namespace {

// In win chance. The gap between the two keeps the noise of a search from deciding a verdict.
constexpr float kClearLoss = 0.10F;
constexpr float kFailingLoss = 0.07F;
// Each search imagines armies of its own, and makes its own guess at the opponent's style.
constexpr std::uint64_t kConfirmingSeed = 101;
constexpr std::uint64_t kGradingSeed = 102;
constexpr std::uint64_t kDecidingSeed = 103;

// The game before `ply`, without the players' commands and words: a file of puzzles gets shared.
study::Puzzle puzzle_before(const Replay& replay, int ply, Seat seat) {
  Replay position{.seats = replay.seats,
                  .options = replay.options,
                  .seed = replay.seed,
                  .moves = {},
                  .result = {},
                  .faults = {}};
  position.options.adjudication.reset();
  std::string identity = to_string(replay.options.rules) + std::to_string(number_of(seat));
  for (SeatRecord& record : position.seats) {
    record.entrant.spec.clear();
    record.remarks = {};
    if (ply == 0) record.setup.reset();
    if (record.setup) identity += to_string(*record.setup);
  }
  for (int i = 0; i + 1 < ply; ++i) {
    position.moves.push_back({replay.moves[i].move, replay.moves[i].outcome});
    identity += to_string(replay.moves[i].move);
  }
  return {to_line(position), identity, {}, {}};
}

// Those of the `moves` that do not lose too much against `best`. Every move gets a long search,
// since a short one misjudges moves whose point lies deep; and where it is close, a second.
std::vector<Move> passing_moves(const Analyst& analyst, Move best, const std::vector<Move>& moves,
                                std::uint64_t nodes) {
  const std::vector<float> first = analyst.losses_against(best, moves, nodes, kGradingSeed);
  std::vector<Move> passing;
  std::vector<Move> doubtful;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (first[i] < kClearLoss) (first[i] < kFailingLoss ? passing : doubtful).push_back(moves[i]);
  }
  const std::vector<float> second = analyst.losses_against(best, doubtful, nodes, kDecidingSeed);
  for (std::size_t i = 0; i < doubtful.size(); ++i) {
    if (second[i] < kFailingLoss) passing.push_back(doubtful[i]);
  }
  return passing;
}

}  // namespace

std::optional<study::Puzzle> puzzle_of(const Replay& replay, const Fault& fault) {
  if (replay.plies() > kMostGivenPlies) return std::nullopt;
  study::Puzzle puzzle = puzzle_before(replay, replay.ply_of_faults(), fault.seat);
  puzzle.kind = name_of(fault.reason);
  if (fault.attempt) puzzle.played = to_string(seen_by(fault.seat, *fault.attempt));
  return puzzle;
}

double suspicion_at(const Moment& moment, std::uint64_t nodes) {
  if (moment.follower.plies() > kMostGivenPlies) return 0;
  const float loss = moment.advice(nodes).loss();
  return loss >= kClearLoss ? loss : 0;
}

// The analysis picked the best move for doing well in its own imagined armies. So the move played
// must also lose in two far longer searches, one of which grades the other moves.
std::optional<study::Puzzle> puzzle_at(const Moment& moment, std::uint64_t nodes) {
  const Analyst& analyst = moment.follower.analyst(moment.mover());
  const Move played = moment.own(moment.record().move);
  const Move best = moment.own(moment.advice(nodes).best.front().move);
  float loss = 1;
  for (const std::uint64_t seed : {kConfirmingSeed, kGradingSeed}) {
    loss = std::min(loss, analyst.losses_against(best, {played}, nodes, seed).front());
    if (loss < kClearLoss) return std::nullopt;
  }

  std::vector<Move> others;
  for (const Move move : analyst.knowledge().legal_moves()) {
    if (move != played && move != best) others.push_back(move);
  }

  study::Puzzle puzzle = puzzle_before(moment.replay, moment.follower.plies() + 1, moment.mover());
  puzzle.kind = mistake_kind(analyst.knowledge(), played, best);
  puzzle.played = to_string(played);
  puzzle.best = to_string(best);
  puzzle.loss = loss;
  puzzle.accepted = std::vector{puzzle.best};
  for (const Move move : passing_moves(analyst, best, others, nodes)) {
    puzzle.accepted->push_back(to_string(move));
  }
  return puzzle;
}

}  // namespace luzhanqi
