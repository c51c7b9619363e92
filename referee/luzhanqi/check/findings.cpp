#include "referee/luzhanqi/check/findings.h"

#include <algorithm>

#include "base/text.h"
#include "referee/luzhanqi/check/criteria.h"
#include "replays/luzhanqi/verdict_text.h"

namespace check {
namespace {

using namespace luzhanqi;
using Games = std::vector<Observation>;

template <class Test>
const Observation* first_of(const Games& games, Test test) {
  const auto game = std::find_if(games.begin(), games.end(), test);
  return game == games.end() ? nullptr : &*game;
}

// A reveal shares the blame only if the same fault never came without one.
void mark_faults(const Games& games, Checklist& checklist) {
  for (const Observation& game : games) {
    if (!game.is_cut_short()) continue;
    const Failure failure{game.title + ", " + evidence_in(game.replay), game.trial};
    checklist.fail(criterion_broken_in(game.replay), failure);
    const auto came_otherwise = [&](const Observation& other) {
      return other.replay.result.reason == game.replay.result.reason &&
             !other.is_soon_after_reveal();
    };
    if (first_of(games, came_otherwise) == nullptr) checklist.fail(kFlagReveals, failure);
  }
}

// What holds if no fault says otherwise.
void mark_conduct(const Findings& findings, Checklist& checklist) {
  int setups = 0;
  int moves = 0;
  std::chrono::microseconds slowest{};
  for (const Observation& game : findings.games) {
    setups += game.replay.began() ? 1 : 0;
    moves += game.own_moves_after(0);
    for (std::size_t i = index_of(game.seat); i < game.replay.moves.size(); i += 2) {
      slowest = std::max(slowest, game.replay.moves[i].time);
    }
  }
  if (!findings.lacks_games && setups == std::ssize(findings.games)) {
    checklist.pass(kSetups, std::to_string(setups) + " seen");
  }
  if (!findings.is_whole()) return;
  for (const Criterion& criterion : {kExtraneous, kEarly, kExit}) checklist.pass(criterion);
  if (moves == 0) return;
  checklist.pass(kMoves, std::to_string(moves) + " seen");
  checklist.pass(kTime, "its slowest move took " + milliseconds_text(slowest));
}

void mark_resigners(const Games& games, Checklist& checklist) {
  if (first_of(games, [](const Observation& game) { return game.own_moves_after(0) > 0; })) return;
  const Observation* game = first_of(games, [](const Observation& each) {
    return each.replay.began() && each.replay.result.reason == Reason::Resignation;
  });
  if (game != nullptr) checklist.fail(kMoves, {game->title + ": it resigned at once", game->trial});
}

// A player cannot fail in a situation that it is too strong to be brought into.
void mark_situations(const Findings& findings, const Criterion& criterion, Checklist& checklist) {
  std::string missed;
  for (const Miss& miss : findings.misses) {
    if (miss.criterion != &criterion) continue;
    missed += (missed.empty() ? "it could not be forced into " : ", ") + miss.trial->name;
    if (!miss.by_resigning) continue;
    checklist.fail(
        criterion,
        {miss.title + ": it resigned first, in every attempt at " + miss.trial->name, miss.trial});
  }
  if (findings.is_whole()) checklist.pass(criterion, missed);
}

Failure exit_failure(const Observation& game) {
  return {game.title + ": " + (game.ending.empty() ? "" : "after " + game.ending + " ") + "it " +
              game.program_end->describe() + last_words(game.program_end->errors),
          game.trial};
}

bool has_parted_cleanly(const Observation& game) {
  return game.program_end && game.program_end->clean();
}

bool has_parted_promptly(const Observation& game) {
  return has_parted_cleanly(game) && !game.program_end->waited_for_end_of_input;
}

// A program that parts better after some endings than after others has trouble with those.
void mark_exits(const Findings& findings, Checklist& checklist) {
  const Observation* prompt = first_of(findings.games, has_parted_promptly);
  const Observation* best =
      prompt != nullptr ? prompt : first_of(findings.games, has_parted_cleanly);
  if (findings.is_whole() && prompt == nullptr) {
    checklist.pass(kExit, "but only at the end of its input");
    if (best == nullptr) checklist.withhold(kEndings, "it exits badly after every ending");
  }
  for (const Observation& game : findings.games) {
    if (!game.program_end) continue;
    Failure failure = exit_failure(game);
    if (!game.program_end->clean()) checklist.fail(kExit, failure);
    if (best != nullptr && !(prompt != nullptr ? has_parted_promptly : has_parted_cleanly)(game)) {
      failure.contrast = best->trial;
      checklist.fail(kEndings, failure);
    }
    // With no move left, it is told of its turn and the end together, and may still answer.
    if (!game.program_end->output.empty() && !game.had_no_move()) {
      checklist.fail(kExtraneous, {game.title + ": after " + game.ending + " it sent " +
                                       base::excerpt(game.program_end->output),
                                   game.trial});
    }
  }
}

}  // namespace

bool Observation::is_cut_short() const {
  return !replay.faults.empty() && (is_forfeit(replay.result.reason) || !replay.began());
}

bool Observation::had_no_move() const {
  return replay.result == Result{opponent_of(seat), Reason::NoMoves};
}

int Observation::own_moves_after(int ply) const {
  const auto own_moves_in = [&](int plies) { return (plies + 1 - index_of(seat)) / 2; };
  return own_moves_in(replay.plies()) - own_moves_in(ply);
}

bool Findings::is_whole() const {
  return !lacks_games &&
         std::none_of(games.begin(), games.end(), std::mem_fn(&Observation::is_cut_short));
}

void mark_games(const Findings& findings, Checklist& checklist) {
  mark_faults(findings.games, checklist);
  mark_resigners(findings.games, checklist);
  mark_conduct(findings, checklist);
  mark_situations(findings, kFlagReveals, checklist);
  mark_situations(findings, kEndings, checklist);
  mark_exits(findings, checklist);
}

void mark_prototype(const Findings& findings, Checklist& checklist) {
  mark_faults(findings.games, checklist);
  mark_resigners(findings.games, checklist);
  mark_conduct(findings, checklist);
  for (const Observation& run : findings.games) {
    if (!run.program_end) continue;
    if (!run.program_end->clean()) checklist.fail(kExit, exit_failure(run));
    const std::string& output = run.program_end->output;
    if (output.empty()) continue;
    const auto received = first_received(output, default_dialect());
    const bool moved =
        received && received->message && std::holds_alternative<Move>(*received->message);
    checklist.fail(moved && run.seat == Seat::Second ? kEarly : kExtraneous,
                   {run.title + ": it went on to send " + base::excerpt(output), run.trial});
  }
}

}  // namespace check
