#include "referee/study/puzzle_score.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <exception>
#include <iostream>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "referee/arena/progress.h"
#include "referee/arena/table.h"
#include "referee/host/interrupt.h"
#include "referee/host/opening_error.h"
#include "referee/study/reply_text.h"

namespace study {
namespace {

Reply breakdown(const FiledPuzzle& filed, std::string reason, const std::exception& error) {
  return {.seat = filed.seat,
          .reason = std::move(reason),
          .is_forfeit = true,
          .explanation = base::printable_lines(error.what()) + '\n'};
}

// The cause of a forfeit may lie in the turn before, which ask() gives to the player.
Reply reply_to(const GameStudy& game, const Attempt& attempt, isolation::Isolation& isolation) {
  const FiledPuzzle& filed = *attempt.filed;
  const base::Document position{filed.puzzle.position, "puzzle " + filed.id};
  Reply reply = game.ask(position, attempt.question, isolation);
  if (filed.puzzle.accepted || reply.is_forfeit || host::interrupted()) return reply;
  std::optional<Reply> forfeit =
      game.forfeit_from_turn_before(position, attempt.question, isolation);
  if (!forfeit) return reply;
  forfeit->explanation += "Here it chose its turn before the puzzle's as well.\n";
  return *forfeit;
}

void write_in_full(std::ostream& out, const Attempt& attempt) {
  const FiledPuzzle& filed = *attempt.filed;
  const Puzzle& puzzle = filed.puzzle;
  out << reply_text(attempt.question, attempt.reply)
      << base::printable_lines(fmt::format(
             "In {}, {} {}: {}.\n{}\n\n", filed.source, filed.player,
             puzzle.played.empty() ? "made no move" : "played " + puzzle.played, puzzle.kind,
             puzzle.accepted ? fmt::format("The engine plays {}. These pass: {}.", puzzle.best,
                                           fmt::join(*puzzle.accepted, ", "))
                             : "Any answer passes that breaks no rule."));
}

}  // namespace

std::vector<Attempt> attempt_puzzles(const GameStudy& game,
                                     const std::vector<const FiledPuzzle*>& puzzles,
                                     const Player& player, const Terms& terms,
                                     isolation::Isolation& isolation) {
  arena::Progress progress(std::cerr, "puzzles");
  std::vector<Attempt> attempts;
  std::vector<std::exception_ptr> failed_starts;
  for (const FiledPuzzle* filed : puzzles) {
    Attempt attempt{filed, {player, filed->ply, filed->seat, terms}, {}};
    try {
      attempt.reply = reply_to(game, attempt, isolation);
    } catch (const host::OpeningError& error) {
      if (error.is_ignored()) throw;
      attempt.reply = breakdown(*filed, "fault-on-the-way", error);
    } catch (const host::StartError& error) {
      failed_starts.push_back(std::current_exception());
      attempt.reply = breakdown(*filed, "crash", error);
    }
    if (host::interrupted()) break;
    attempts.push_back(std::move(attempt));
    if (arena::terminal_columns() > 0) progress.show({std::ssize(attempts), std::ssize(puzzles)});
  }
  if (!failed_starts.empty() && failed_starts.size() == puzzles.size()) {
    std::rethrow_exception(failed_starts.front());
  }
  return attempts;
}

void write_attempts(std::ostream& out, const std::vector<Attempt>& attempts) {
  if (attempts.size() == 1) write_in_full(out, attempts.front());
  arena::Table table{{"", "Puzzle", "Ply", "Kind", "Answer", "Best"}};
  for (const Attempt& attempt : attempts) {
    const FiledPuzzle& filed = *attempt.filed;
    table.push_back({attempt.is_solved() ? "PASS" : "FAIL", filed.id, std::to_string(filed.ply),
                     filed.puzzle.kind, reply_words(attempt.reply), filed.puzzle.best});
  }
  arena::write_aligned(out, table, "llrl");
  out << fmt::format("\nSolved: {} of {}.\n", std::ranges::count_if(attempts, &Attempt::is_solved),
                     attempts.size());
}

base::Json attempts_json(const std::vector<Attempt>& attempts) {
  base::Json puzzles = base::Json::array();
  for (const Attempt& attempt : attempts) {
    const FiledPuzzle& filed = *attempt.filed;
    base::Json& json = puzzles.emplace_back(reply_json(attempt.question, attempt.reply));
    json.update({{"id", filed.id},
                 {"solved", attempt.is_solved()},
                 {"kind", filed.puzzle.kind},
                 {"played", filed.puzzle.played},
                 {"played_by", filed.player}});
  }
  const auto solved = std::ranges::count_if(attempts, &Attempt::is_solved);
  return {{"passed", solved == std::ssize(attempts)},
          {"solved", solved},
          {"total", attempts.size()},
          {"puzzles", puzzles}};
}

}  // namespace study
