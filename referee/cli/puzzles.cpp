// referee puzzles make REPLAY|DIR... and referee puzzles score PLAYER [FILE]
#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "referee/cli/options.h"
#include "referee/cli/output.h"
#include "referee/cli/study_options.h"
#include "referee/cli/subcommands.h"
#include "referee/host/command.h"
#include "referee/host/interrupt.h"
#include "referee/isolation/isolation.h"
#include "referee/study/puzzle_score.h"
#include "referee/study/puzzle_search.h"

namespace cli {
namespace {

struct PuzzleArguments {
  std::string file = "puzzles.json";
  bool json = false;

  StudyOptions study;
  bool only_forfeits = false;

  AskedPlayer asked;
  std::vector<std::string> only;
  bool only_marked = false;
  bool mark = false;
};

Status make_puzzles(const Games& games, const PuzzleArguments& arguments) {
  const GameSupport& game = arguments.study.game(games);
  // Both are tried first, so that a bad name costs no analysis.
  std::ignore = study::PuzzleFile::read_or_start(arguments.file, game.name());
  if (!Output(arguments.file, study::kPuzzleFileKind).is_file()) {
    throw std::invalid_argument("--out: puzzles are kept in a file");
  }
  const study::PuzzleSearch search = study::find_puzzles(
      arguments.study.scope(games, !arguments.only_forfeits && game.analysis_nodes().usual > 0));
  std::size_t before = 0;
  const study::PuzzleFile file =
      study::PuzzleFile::update(arguments.file, game.name(), [&](study::PuzzleFile& latest) {
        before = latest.puzzles().size();
        for (const study::FiledPuzzle& filed : search.found) latest.add(filed);
      });
  const std::size_t total = file.puzzles().size();
  const auto mistakes = std::ranges::count_if(
      search.found, [](const study::FiledPuzzle& one) { return one.puzzle.accepted.has_value(); });
  const auto forfeits = std::ssize(search.found) - mistakes;
  if (arguments.json) {
    std::cout << base::to_line({{"file", arguments.file},
                                {"games", search.games},
                                {"analysed_games", search.analysed_games},
                                {"forfeits", forfeits},
                                {"forfeits_left_out", search.left_out},
                                {"mistakes", mistakes},
                                {"unconfirmed", search.unconfirmed},
                                {"added", total - before},
                                {"total", total}})
              << '\n';
    return Status::Done;
  }
  std::cout << fmt::format("Games:    {}, of which {} analysed\n", search.games,
                           search.analysed_games)
            << fmt::format("Forfeits: {} kept, {} left out\n", forfeits, search.left_out);
  if (search.analysed_games > 0) {
    std::cout << fmt::format("Mistakes: {} kept, {} not confirmed\n", mistakes, search.unconfirmed);
  }
  std::cout << fmt::format("Puzzles:  {} new, {} in all, in {}\n", total - before, total,
                           base::printable(arguments.file));
  return Status::Done;
}

std::vector<const study::FiledPuzzle*> chosen_puzzles(const study::PuzzleFile& file,
                                                      const PuzzleArguments& arguments) {
  for (const std::string& id : arguments.only) {
    if (std::ranges::count(file.puzzles(), id, &study::FiledPuzzle::id) > 0) continue;
    throw std::invalid_argument(arguments.file + " has no puzzle " + base::excerpt(id));
  }
  std::vector<const study::FiledPuzzle*> chosen;
  for (const study::FiledPuzzle& filed : file.puzzles()) {
    const bool is_named =
        arguments.only.empty() || std::ranges::count(arguments.only, filed.id) > 0;
    if (is_named && (filed.is_marked || !arguments.only_marked)) chosen.push_back(&filed);
  }
  if (!chosen.empty()) return chosen;
  throw std::invalid_argument(arguments.file + (arguments.only_marked
                                                    ? " has no marked puzzle: --mark marks them"
                                                    : " has no puzzle"));
}

Status score_puzzles(const Games& games, const PuzzleArguments& arguments) {
  const base::Document document = base::Document::read(arguments.file);
  const study::PuzzleFile file(document);
  const study::GameStudy& game = study_of(games.game_of(document));
  const auto puzzles = chosen_puzzles(file, arguments);
  const study::Player player = arguments.asked.player();
  host::catch_interrupts();
  isolation::Isolation isolation(game.entrants(player), arguments.asked.isolation());
  const auto attempts = attempt_puzzles(game, puzzles, player, arguments.asked.terms(), isolation);
  if (host::interrupted()) return Status::Interrupted;

  const auto failure = std::ranges::find_if_not(attempts, &study::Attempt::is_solved);
  if (arguments.json) {
    std::cout << base::to_line(attempts_json(attempts)) << '\n';
  } else {
    write_attempts(std::cout, attempts);
    if (failure != attempts.end() && attempts.size() > 1) {
      std::cout << "To see one: add --only "
                << base::printable(host::shell_word(failure->filed->id)) << '\n';
    }
  }
  if (arguments.mark) {
    study::PuzzleFile::update(arguments.file, file.game(), [&](study::PuzzleFile& latest) {
      for (const study::Attempt& attempt : attempts) {
        if (attempt.is_solved()) latest.mark(attempt.filed->id);
      }
    });
  }
  return failure == attempts.end() ? Status::Done : Status::FaultFound;
}

}  // namespace

Action define_puzzles(CLI::App& command, const Games& games) {
  const auto arguments = std::make_shared<PuzzleArguments>();
  command.require_subcommand(0, 1);

  CLI::App& make =
      *command.add_subcommand("make", "Add the forfeits and mistakes of games to a file");
  arguments->study.add_replays_to(make);
  make.add_option("-o,--out", arguments->file, "The file, which keeps all that it has")
      ->type_name("FILE")
      ->capture_default_str();
  make.add_flag("--forfeits", arguments->only_forfeits, "Take only forfeits, with no analysis");
  arguments->study.add_to(make);
  arguments->study.add_limit_to(make);

  CLI::App& score =
      *command.add_subcommand("score", "Try a player on them; exit with 1 if it fails any");
  arguments->asked.add_to(score);
  score.add_option("file", arguments->file, "The puzzles")->type_name("")->capture_default_str();
  score.add_option("--only", arguments->only, "Try just this puzzle, and show it; repeatable")
      ->type_name("ID")
      ->allow_extra_args(false);
  score.add_flag("--mark", arguments->mark, "Mark in the file those that it solves");
  score.add_flag("--marked", arguments->only_marked, "Try only those that are marked");

  for (CLI::App* each : {&make, &score}) add_json_flag(*each->fallthrough(), arguments->json);
  return [&games, &make, &score, arguments] {
    if (!make.parsed() && !score.parsed()) {
      throw std::invalid_argument(
          "say `puzzles make REPLAY|DIR...` or `puzzles score PLAYER [FILE]`");
    }
    return (make.parsed() ? make_puzzles : score_puzzles)(games, *arguments);
  };
}

}  // namespace cli
