#include "referee/check/findings.h"

#include <algorithm>

#include "referee/check/luzhanqi_criteria.h"
#include "replays/luzhanqi/verdict_text.h"
#include "replays/text.h"

namespace check {
namespace {

using namespace luzhanqi;
using Games = std::vector<Observation>;

template <class Test>
bool in_any(const Games& games, Test test) {
  return std::any_of(games.begin(), games.end(), test);
}

// Resigning in the place of a move is within the rules.
bool is_at_fault(const Observation& game) {
  return !game.replay.faults.empty() &&
         (is_forfeit(game.replay.result.reason) || !game.replay.began());
}

bool failed_right_after_reveal(const Observation& game) {
  return std::any_of(kSeats.begin(), kSeats.end(), [&](Seat owner) {
    return game.flag_shown_at[index_of(owner)] > 0 && !game.played_on_after_flag_of(owner);
  });
}

// A reveal gets the blame only if the same fault never came without one.
const Criterion& blame(const Observation& game, const Games& games) {
  const bool came_otherwise = in_any(games, [&](const Observation& other) {
    return other.replay.result.reason == game.replay.result.reason &&
           !failed_right_after_reveal(other);
  });
  return came_otherwise ? criterion_broken_in(game.replay) : kFlagReveals;
}

void mark_faults(const Games& games, Checklist& checklist) {
  for (const Observation& game : games) {
    if (!is_at_fault(game)) continue;
    checklist.fail(blame(game, games), game.title + ", " + evidence_in(game.replay));
  }
}

// What holds if no fault says otherwise, as far as the player got.
void mark_conduct(const Games& games, Checklist& checklist) {
  int setups = 0;
  int moves = 0;
  std::chrono::microseconds slowest{};
  for (const Observation& game : games) {
    setups += game.replay.began() ? 1 : 0;
    moves += game.own_moves();
    for (std::size_t i = index_of(game.seat); i < game.replay.moves.size(); i += 2) {
      slowest = std::max(slowest, game.replay.moves[i].time);
    }
  }
  if (setups == 0) return;
  checklist.pass(kSetups, std::to_string(setups) + " seen");
  checklist.pass(kExtraneous);
  checklist.pass(kEarly);
  checklist.excuse(kMoves, "it made no legal move");
  if (moves == 0) return;
  checklist.pass(kMoves, std::to_string(moves) + " seen");
  checklist.pass(kTime, "its slowest move took " + milliseconds_text(slowest));
}

std::string parting_evidence(const Observation& game) {
  return game.title + ": " + (game.ending.empty() ? "" : "after " + game.ending + " ") + "it " +
         game.parting->describe() + last_words(game.parting->errors);
}

bool has_parted_promptly(const Observation& game) {
  return game.parting && game.parting->clean() && !game.parting->waited_for_end_of_input;
}

// A program that parts well after some endings has trouble with the others, and not with exiting.
void mark_endings(const Games& games, Checklist& checklist) {
  const bool ever_prompt = in_any(games, has_parted_promptly);
  const bool ever_clean =
      in_any(games, [](const Observation& game) { return game.parting && game.parting->clean(); });
  for (const Observation& game : games) {
    if (!game.parting) continue;
    checklist.pass(kEndings);
    checklist.pass(kExit, ever_prompt ? "" : "but only at the end of its input");
    if (ever_prompt ? !has_parted_promptly(game) : !game.parting->clean()) {
      checklist.fail(ever_clean ? kEndings : kExit, parting_evidence(game));
    }
    // With no move left, it is told of its turn and the end together, and may still answer.
    if (!game.parting->output.empty() && game.replay.result.reason != Reason::NoMoves) {
      checklist.fail(kExtraneous, game.title + ": after " + game.ending + " it sent " +
                                      replays::excerpt(game.parting->output));
    }
  }
}

}  // namespace

int Observation::own_moves() const { return (replay.plies() + 1 - index_of(seat)) / 2; }

bool Observation::played_on_after_flag_of(Seat owner) const {
  const int shown_at = flag_shown_at[index_of(owner)];
  const int last_own_ply = 2 * own_moves() - 1 + index_of(seat);
  return shown_at > 0 && last_own_ply > shown_at;
}

bool has_met_both_reveals(const Games& games) {
  return in_any(games, [](const auto& game) { return game.played_on_after_flag_of(game.seat); }) &&
         in_any(games, [](const auto& game) {
           return game.played_on_after_flag_of(opponent_of(game.seat));
         });
}

void mark_games(const Games& games, Checklist& checklist) {
  mark_faults(games, checklist);
  mark_conduct(games, checklist);
  mark_endings(games, checklist);
  if (has_met_both_reveals(games)) checklist.pass(kFlagReveals, "its own and the opponent's");
  if (!games.empty() && !in_any(games, is_at_fault)) {
    checklist.excuse(kFlagReveals, "its games did not get that far");
  }
}

void mark_prototype(const Games& runs, Checklist& checklist) {
  mark_faults(runs, checklist);
  mark_conduct(runs, checklist);
  for (const Observation& run : runs) {
    if (!run.parting) continue;
    checklist.pass(kExit);
    if (!run.parting->clean()) checklist.fail(kExit, parting_evidence(run));
    const std::string& output = run.parting->output;
    if (output.empty()) continue;
    MessageReader reader(cs4500());
    reader.feed(output);
    const auto reading = reader.next();
    const bool moved =
        reading && reading->message && std::holds_alternative<Move>(*reading->message);
    checklist.fail(moved && run.seat == Seat::Second ? kEarly : kExtraneous,
                   run.title + ": it went on to send " + replays::excerpt(output));
  }
}

}  // namespace check
