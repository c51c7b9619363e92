#include "referee/check/luzhanqi_check.h"

#include <spdlog/spdlog.h>

#include "referee/check/command_lines.h"
#include "referee/check/file_watch.h"
#include "referee/check/luzhanqi_criteria.h"
#include "referee/check/test_games.h"
#include "referee/luzhanqi/play_game.h"
#include "sim/luzhanqi/tokens.h"

namespace check {
namespace {

using namespace luzhanqi;

// Those with the time that was asked for, in each spelling, unless it refuses them all.
std::vector<Acceptance> lines_for_games(const Candidate& candidate,
                                        const std::vector<Acceptance>& lines) {
  std::vector<Acceptance> asked = lines;
  std::erase_if(asked, [&](const Acceptance& line) {
    return parse_time(line.time) != candidate.entrant.time_per_move;
  });
  return asked.empty() ? lines : asked;
}

void examine_with_options(const Candidate& candidate, Checklist& checklist) {
  spdlog::info("command lines");
  const std::vector<Acceptance> lines = try_correct_lines(candidate, checklist);
  if (!lines.empty()) try_wrong_lines(candidate, checklist);
  if (candidate.prototype) {
    mark_prototype(run_prototype(candidate, lines), checklist);
  } else {
    mark_games(play_test_games(candidate, lines_for_games(candidate, lines)), checklist);
  }
}

void examine_without_options(const Candidate& candidate, Checklist& checklist) {
  require_startable(candidate.entrant, candidate.options);
  const std::string time = spellings_of(candidate.entrant.time_per_move).front();
  mark_games(play_test_games(candidate, {{Seat::First, time}, {Seat::Second, time}}), checklist);
}

}  // namespace

Checklist check_luzhanqi(const Candidate& candidate) {
  const PlayerSpec spec = candidate.spec();
  if (spec.kind != PlayerSpec::Kind::Program) {
    throw std::invalid_argument("only a program can be checked, such as ./play4500");
  }
  const bool has_options = spec.dialect == &cs4500();
  if (candidate.prototype && !has_options) {
    throw std::invalid_argument("--prototype is for the CS 4500 dialect only");
  }
  std::vector<Criterion> criteria{kSetups, kMoves, kExtraneous, kEarly, kTime};
  if (has_options) criteria.insert(criteria.begin(), {kCommandLine, kWrongCommandLine});
  if (!candidate.prototype) criteria.insert(criteria.end(), {kFlagReveals, kEndings});
  criteria.insert(criteria.end(), {kExit, kFiles});

  Checklist checklist(criteria);
  watch_files(checklist, [&] {
    (has_options ? examine_with_options : examine_without_options)(candidate, checklist);
  });
  return checklist;
}

}  // namespace check
