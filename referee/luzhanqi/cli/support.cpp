// All that the shared commands know of Luzhanqi.
#include <CLI/CLI.hpp>

#include "player/luzhanqi/analyst.h"
#include "referee/cli/game_support.h"
#include "referee/luzhanqi/check/check.h"
#include "referee/luzhanqi/cli/options.h"
#include "referee/luzhanqi/cli/played.h"
#include "referee/luzhanqi/cli/rerun.h"
#include "referee/luzhanqi/cli/runs.h"
#include "referee/luzhanqi/cli/subcommands.h"
#include "referee/luzhanqi/serve/service.h"
#include "referee/luzhanqi/study/study.h"
#include "referee/luzhanqi/view/view.h"
#include "replays/luzhanqi/format.h"
#include "replays/luzhanqi/transcript.h"
#include "replays/luzhanqi/verdict_text.h"

namespace luzhanqi {
namespace {

class Support final : public cli::GameSupport {
 public:
  [[nodiscard]] std::string_view name() const override { return kGameName; }

  [[nodiscard]] std::vector<cli::Subcommand> subcommands() const override {
    return {
        {"play", "Play one game of Luzhanqi", cli::define_play},
        {"match", "Play two players against each other, and say which is stronger",
         cli::define_match},
        {"tournament", "Play a round robin or a gauntlet, and rate the players",
         cli::define_tournament},
        {"import", "Make replays from logs and game records of the CCGC", cli::define_import},
        {"bench", "Time the rules and the engine, and print the engine's signature",
         cli::define_bench},
    };
  }

  [[nodiscard]] std::vector<const cli::RunKind*> run_kinds() const override {
    return {&cli::kMatch, &cli::kTournament, &cli::kMatchTuning};
  }

  [[nodiscard]] std::string headline(const base::Document& replay) const override {
    return luzhanqi::headline(read_replay(replay));
  }

  [[nodiscard]] arena::Played summarise(const base::Document& replay) const override {
    return cli::played_of(read_replay(replay));
  }

  [[nodiscard]] std::string transcript(const base::Document& replay, int seat) const override {
    if (seat > 2) throw std::invalid_argument("--seat: Luzhanqi has seats 1 and 2");
    return transcript_of(read_replay(replay), kSeats[seat - 1]);
  }

  [[nodiscard]] viewer::PageData page_data(const base::Document& replay,
                                           const view::Request& request) const override {
    return luzhanqi::page_data(replay, request);
  }

  [[nodiscard]] std::string position_text(const base::Document& replay,
                                          const view::Request& request) const override {
    return luzhanqi::position_text(replay, request);
  }

  [[nodiscard]] cli::AnalysisNodes analysis_nodes() const override {
    return {kAnalysisNodes, kMostNodes};
  }

  [[nodiscard]] cli::Assignment assignment() const override {
    return {.program = "play4500",
            .title = "a Luzhanqi player for CS 4500",
            .arguments = "--go 1 --time/move 1.2s",
            .contest = "match",
            .usual_bounds = "0,20",
            .pairing = "--paired",
            .round_robin = "tournament"};
  }

  [[nodiscard]] std::optional<cli::SelfPlay> define_tuning(CLI::App& command) const override {
    const auto options = std::make_shared<cli::LuzhanqiOptions>();
    options->add_own_to(command);
    options->add_book_to(command);
    const auto plan = [options](const cli::PlayerOptions& players, arena::GameNumber games) {
      options->set_players(players);
      std::vector entrants(2, options->entrants(1, 1).front());
      entrants[0].name += " A";
      entrants[1].name += " B";
      return contest_plan(cli::kMatchTuning, {.names = {}, .games_each = games},
                          {entrants, options->game(entrants), players.seed, options->setups()});
    };
    return cli::SelfPlay{&cli::kMatchTuning, plan};
  }

  [[nodiscard]] cli::Service define_service(CLI::App& command) const override {
    return luzhanqi::define_service(command);
  }

  [[nodiscard]] const study::GameStudy* study() const override { return &game_study(); }

  [[nodiscard]] cli::RerunResult rerun(const base::Document& replay,
                                       const cli::RerunRequest& request) const override {
    return luzhanqi::rerun(read_replay(replay), request);
  }

  [[nodiscard]] cli::ExamMaker define_exam(CLI::App& command) const override {
    const CLI::Option* prototype =
        command.add_flag("--prototype")
            ->description(
                "Check the one-move prototype: a set-up, player 1's first move, and an exit");
    const auto options = std::make_shared<cli::LuzhanqiOptions>();
    options->add_own_to(command);
    return [options, prototype](const cli::PlayerOptions& players) -> cli::Exam {
      options->set_players(players);
      const auto entrants = options->entrants(1, 1);
      const check::Candidate candidate{entrants.front(), options->game(entrants), players.seed,
                                       prototype->count() > 0};
      return {candidate.spec().text, criteria_for(candidate),
              [candidate](check::Trials& trials, check::Checklist& checklist) {
                examine(candidate, trials, checklist);
              }};
    };
  }
};

}  // namespace

const cli::GameSupport& support() {
  static const Support kSupport;
  return kSupport;
}

}  // namespace luzhanqi
