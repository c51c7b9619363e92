// All that the shared commands know of the castle game.
#include "referee/castle/check/check.h"
#include "referee/castle/cli/castle.h"
#include "referee/castle/cli/options.h"
#include "referee/castle/cli/rerun.h"
#include "referee/castle/game_summary.h"
#include "referee/castle/study/study.h"
#include "referee/castle/view/view.h"
#include "referee/cli/game_support.h"
#include "replays/castle/format.h"
#include "replays/castle/playback.h"
#include "replays/castle/verdict_text.h"

namespace castle {
namespace {

class Support final : public cli::GameSupport {
 public:
  [[nodiscard]] std::string_view name() const override { return kGameName; }

  [[nodiscard]] std::vector<cli::Subcommand> subcommands() const override {
    return {{"castle", "Play the castle game: rescue the frog, once or from many castles",
             cli::define_castle}};
  }

  [[nodiscard]] std::vector<const cli::RunKind*> run_kinds() const override {
    return {&cli::kCastleRun, &cli::kCastleTuning};
  }

  [[nodiscard]] std::string headline(const base::Document& replay) const override {
    return castle::headline(read_replay(replay));
  }

  [[nodiscard]] arena::Played summarise(const base::Document& replay) const override {
    return played_of(read_replay(replay));
  }

  [[nodiscard]] std::string transcript(const base::Document& replay, int seat) const override {
    const Replay game = read_replay(replay);
    require_seat(game, seat);
    return transcript_of(game, seat - 1);
  }

  [[nodiscard]] viewer::PageData page_data(const base::Document& replay,
                                           const view::Request& request) const override {
    return castle::page_data(replay, request);
  }

  [[nodiscard]] std::string position_text(const base::Document& replay,
                                          const view::Request& request) const override {
    return castle::position_text(replay, request);
  }

  [[nodiscard]] cli::Assignment assignment() const override {
    return {.program = "play670",
            .title = "a player that finds the enchanted frog and carries it out of the castle",
            .readme_lists_files = true,
            .contest = "castle",
            .rival_option = "--vs",
            .usual_bounds = "0,20",
            .round_robin = "castle --each"};
  }

  [[nodiscard]] std::optional<cli::SelfPlay> define_tuning(CLI::App& command) const override {
    const auto options = std::make_shared<cli::CastleOptions>();
    options->add_own_to(command);
    const auto plan = [options](const cli::PlayerOptions& players, arena::GameNumber games) {
      options->set_players(players);
      Settings settings = options->settings(false);
      std::ignore = settings.castle_for(settings.seed);  // An impossible size must leave no folder.
      settings.teams.push_back(settings.teams.front());
      return settings.plan(games / 2);
    };
    return cli::SelfPlay{&cli::kCastleTuning, plan};
  }

  [[nodiscard]] const study::GameStudy* study() const override { return &game_study(); }

  [[nodiscard]] cli::RerunResult rerun(const base::Document& replay,
                                       const cli::RerunRequest& request) const override {
    return castle::rerun(read_replay(replay), request);
  }

  [[nodiscard]] cli::ExamMaker define_exam(CLI::App& /*command*/) const override {
    return [](const cli::PlayerOptions& players) -> cli::Exam {
      const cli::NamedPlayer player = players.roster.players(1, 1).front();
      check::CastleCandidate candidate{
          {player.name, player.spec}, cli::castle_game_options(players), players.seed};
      candidate.options.time_per_move = players.times_of({player}).front();
      return {player.spec, criteria_for(candidate),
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

}  // namespace castle
