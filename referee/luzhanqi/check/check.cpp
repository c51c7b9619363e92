#include "referee/luzhanqi/check/check.h"

#include <spdlog/spdlog.h>

#include "referee/luzhanqi/check/criteria.h"
#include "referee/luzhanqi/check/test_games.h"
#include "referee/luzhanqi/seat_kind.h"

namespace check {
namespace {

// The player's own files come first, and then its language's.
void mark_files(const Trials& trials, const Findings& findings, Checklist& checklist) {
  if (trials.obstacle()) return checklist.excuse(kFiles, *trials.obstacle());
  if (findings.is_whole()) checklist.pass(kFiles);
  for (const auto kind : {&Creations::own, &Creations::caches}) {
    for (const auto& trial : trials.all()) {
      for (const std::string& what : trial->creations.*kind) {
        checklist.fail(kFiles, {"it tried to create " + what, trial.get()});
      }
    }
  }
}

}  // namespace

std::vector<Criterion> criteria_for(const Candidate& candidate) {
  if (&luzhanqi::seat_kind(candidate.entrant.spec) != &luzhanqi::kProgramSeat) {
    throw std::invalid_argument("only a program can be checked, such as ./play4500");
  }
  if (candidate.prototype && !candidate.has_options()) {
    throw std::invalid_argument("--prototype is for the CS 4500 dialect only");
  }
  std::vector<Criterion> criteria{kSetups, kMoves, kExtraneous, kEarly, kTime};
  if (candidate.has_options()) criteria.insert(criteria.begin(), {kCommandLine, kWrongCommandLine});
  if (!candidate.prototype) criteria.insert(criteria.end(), {kFlagReveals, kEndings});
  criteria.insert(criteria.end(), {kExit, kFiles});
  return criteria;
}

void examine(const Candidate& candidate, Trials& trials, Checklist& checklist) {
  spdlog::info("command lines");
  CorrectLines lines(candidate, trials);
  lines.mark(checklist);
  // A program that refuses every line deserves no credit for refusing the wrong ones.
  const auto starts = [&](luzhanqi::Seat seat) { return lines.line_for(seat, 0).has_value(); };
  const bool has_wrong_lines =
      candidate.has_options() &&
      (trials.is_partial() || starts(luzhanqi::Seat::First) || starts(luzhanqi::Seat::Second));
  if (has_wrong_lines) expect_wrong_lines(candidate, trials);
  const Findings findings =
      (candidate.prototype ? run_prototype : play_test_games)(candidate, lines, trials);
  (candidate.prototype ? mark_prototype : mark_games)(findings, checklist);
  if (has_wrong_lines) try_wrong_lines(candidate, trials, checklist);
  mark_files(trials, findings, checklist);
}

}  // namespace check
