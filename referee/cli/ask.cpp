// referee ask PLAYER REPLAY --ply N
#include <CLI/CLI.hpp>
#include <iostream>
#include <nlohmann/json.hpp>

#include "base/text.h"
#include "referee/cli/options.h"
#include "referee/cli/replay_argument.h"
#include "referee/cli/study_options.h"
#include "referee/cli/subcommands.h"
#include "referee/host/interrupt.h"
#include "referee/isolation/isolation.h"
#include "referee/study/reply_text.h"

namespace cli {
namespace {

struct AskArguments {
  AskedPlayer asked;
  ReplayArgument replay;
  int ply = 0;
  bool json = false;
};

Status ask_player(const Games& games, const AskArguments& arguments) {
  const base::Document replay = arguments.replay.load(games);
  const study::GameStudy& game = study_of(games.game_of(replay));
  const study::Question question{arguments.asked.player(), arguments.ply, 0,
                                 arguments.asked.terms()};
  host::catch_interrupts();
  isolation::Isolation isolation(game.entrants(question.player), arguments.asked.isolation());
  const study::Reply reply = game.ask(replay, question, isolation);
  if (host::interrupted()) return Status::Interrupted;
  if (arguments.json) {
    std::cerr << reply.explanation;
    std::cout << base::to_line(study::reply_json(question, reply)) << '\n';
  } else {
    std::cout << study::reply_text(question, reply) << "In the game, "
              << base::printable(reply.played_by)
              << (reply.played ? " played " + base::printable(*reply.played)
                               : " made no move there")
              << ".\n";
  }
  return reply.is_forfeit ? Status::FaultFound : Status::Done;
}

}  // namespace

Action define_ask(CLI::App& command, const Games& games) {
  const auto arguments = std::make_shared<AskArguments>();
  arguments->asked.add_to(command);
  arguments->replay.add_to(command);
  command.add_option("--ply", arguments->ply, "The ply for it to choose, from 1")
      ->check(CLI::Range(1, std::numeric_limits<int>::max()).description(""))
      ->type_name("N")
      ->required();
  add_json_flag(command, arguments->json);
  command.footer(
      "A program is given its seat's earlier moves, and must opt in to that: see \"Given "
      "openings\"\n"
      "in writing-a-player.md. The exit status is 1 if it breaks a rule at that ply.\n");
  return [&games, arguments] { return ask_player(games, *arguments); };
}

}  // namespace cli
