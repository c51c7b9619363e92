// referee add DIR [PLAYER...]
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <iostream>

#include "base/text.h"
#include "referee/arena/jobs.h"
#include "referee/cli/changed_players.h"
#include "referee/cli/run_players.h"
#include "referee/cli/runs.h"
#include "referee/cli/subcommands.h"
#include "referee/host/interrupt.h"
#include "referee/project/project.h"

namespace cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostAdded = 10'000;

struct AddArguments {
  std::string folder;
  Roster roster;
  arena::GameNumber games = 0;
  int jobs = 0;
  bool allow_changed = false;
  bool skip_broken = false;
  ReportOptions report;
};

// With a path that means the same from any folder, if it is a file.
std::string anchored(const std::string& spec) {
  const std::string prefix(project::dialect_prefix(spec));
  const fs::path file = spec.substr(prefix.size());
  if (!host::names_file(file)) return spec;
  return prefix + (canonical(absolute(file).parent_path()) / file.filename()).string();
}

// What is to be added to a run.
struct Addition {
  Lineup lineup;
  std::set<int> named{};        // The earlier players that the user has named again.
  std::set<int> resubmitted{};  // Those of them whose games are to be played again.
  std::set<int> late{};
};

Addition addition_to(const Lineup& earlier, const std::vector<NamedPlayer>& given) {
  Addition addition{earlier};
  std::vector<NamedPlayer>& players = addition.lineup.players;
  std::vector<std::string> anchors;
  anchors.reserve(players.size());
  for (const NamedPlayer& player : players) anchors.push_back(anchored(player.spec));
  for (const NamedPlayer& player : given) {
    const std::string anchor = anchored(player.spec);
    bool is_known = false;
    for (int i = 0; i < std::ssize(anchors); ++i) {
      if (player.name.empty() ? anchors[i] != anchor : players[i].name != player.name) continue;
      is_known = true;
      addition.named.insert(i);
      if (anchors[i] == anchor) continue;
      players[i].spec = player.spec;
      addition.resubmitted.insert(i);
    }
    if (is_known) continue;
    if (!earlier.is_open) {
      throw std::invalid_argument("this kind of run takes no more players. To put " +
                                  base::excerpt(player.spec) +
                                  " in the place of one, give that one's --name.");
    }
    addition.late.insert(static_cast<int>(players.size()));
    players.push_back(player);
  }
  if (!addition.late.empty()) players = with_unique_names(players);
  return addition;
}

class Adder {
 public:
  Adder(const RunKind& kind, const arena::Run& run, const AddArguments& arguments)
      : kind_(kind),
        growth_(*kind.growth),
        run_(run),
        arguments_(arguments),
        scoreboard_(kind.scoreboard(run)),
        writer_(run, *scoreboard_),
        earlier_(growth_.lineup(run.plan())) {
    if (arena::Run(run.folder()).stamp() != run.stamp()) {
      throw std::runtime_error("another referee has just added to this run: try again");
    }
    if (arguments.games > 0 && arguments.games < earlier_.games) {
      throw std::invalid_argument(
          fmt::format("--games is the new total, and the run has {} already", earlier_.games));
    }
  }

  void add(std::vector<NamedPlayer> given) {
    Addition addition = addition_to(earlier_, given);
    addition.lineup.games = std::max(earlier_.games, arguments_.games);
    const isolation::Digests unchanged = find_resubmissions(addition);
    std::set<int> fresh = addition.late;
    fresh.insert(addition.resubmitted.begin(), addition.resubmitted.end());
    if (fresh.empty() && addition.lineup.games == earlier_.games) {
      std::cerr << "No player is new or changed\n";
      return;
    }
    if (fresh.empty() && scoreboard_->decided()) {
      throw std::invalid_argument(
          "this run's SPRT has ended, so a higher --games would play nothing. For more games, "
          "start a new run without --sprt, or with closer bounds.");
    }

    arena::Plan plan = growth_.grown(run_.plan(), addition.lineup);
    const isolation::Entrants entrants = kind_.entrants(plan);
    const isolation::Settings settings = isolation_of(plan);
    isolation::Manifest manifest = fix_players(entrants, settings, run_.folder());
    for (const auto& [file, digest] : unchanged) manifest.used[file] = digest;
    const int jobs = arguments_.jobs > 0 ? arguments_.jobs : arena::default_jobs();
    isolation::Isolation isolation(std::move(manifest), settings, run_.folder(), jobs);
    plan.programs.clear();
    add_players_to_plan(plan, entrants, isolation.files().manifest(), settings);
    if (!fresh.empty() &&
        drop_broken(given, addition, fresh, growth_.start_faults(plan, fresh, isolation, jobs))) {
      return add(std::move(given));
    }
    if (host::interrupted()) return;

    if (!addition.resubmitted.empty()) {
      const arena::GameNumber replaced =
          set_games_aside(writer_, growth_.games_of(run_.plan(), addition.resubmitted));
      std::cerr << fmt::format("Resubmitted: {}. {} earlier games are set aside.\n",
                               names_of(addition, addition.resubmitted), replaced);
    }
    if (!addition.late.empty()) std::cerr << "New: " << names_of(addition, addition.late) << '\n';
    isolation::remove_copies(run_.folder());
    revise_plan(writer_, std::move(plan));
    isolation.files().save_in(run_.folder());
  }

 private:
  // Returns the files that the run is to hold to.
  isolation::Digests find_resubmissions(Addition& addition) const {
    PlayerChanges changes =
        changes_in(run_, kind_.entrants(run_.plan()), earlier_.players, addition.resubmitted);
    for (const auto& [player, file] : changes.changed) {
      if (addition.named.contains(player)) {
        addition.resubmitted.insert(player);
      } else if (!arguments_.allow_changed) {
        throw std::runtime_error(fmt::format(
            "{} has changed since {} played. Give that player too, to play its games again; or "
            "--allow-changed, to keep them.",
            file, earlier_.players[player].name));
      }
    }
    if (!changes.of_nobody.empty() && !arguments_.allow_changed) {
      throw std::runtime_error(
          changes.of_nobody +
          " has changed since the run began. Put it back, or give --allow-changed.");
    }
    return std::move(changes.unchanged);
  }

  // Returns whether there were any.
  bool drop_broken(std::vector<NamedPlayer>& given, const Addition& addition,
                   const std::set<int>& tried, const std::vector<std::string>& faults) const {
    const std::size_t before = given.size();
    auto fault = faults.begin();
    for (const int place : tried) {
      const NamedPlayer& player = addition.lineup.players[place];
      if (const std::string& text = *fault++; !text.empty()) {
        std::cerr << base::printable(player.name) << ":\n" << base::indented(text, "  ");
        std::erase_if(given, [&](const NamedPlayer& each) {
          return anchored(each.spec) == anchored(player.spec);
        });
      }
    }
    if (given.size() == before || arguments_.skip_broken) return given.size() < before;
    throw std::runtime_error(
        "a player cannot be started, so the run is left as it was; --skip-broken adds the others");
  }

  static std::string names_of(const Addition& addition, const std::set<int>& players) {
    std::vector<std::string> names;
    names.reserve(players.size());
    for (const int player : players) names.push_back(addition.lineup.players[player].name);
    return base::printable(fmt::format("{}", fmt::join(names, ", ")));
  }

  const RunKind& kind_;
  const Growth& growth_;
  const arena::Run& run_;
  const AddArguments& arguments_;
  std::unique_ptr<arena::Scoreboard> scoreboard_;
  arena::RunWriter writer_;
  Lineup earlier_;
};

Status add_to_run(const Games& games, const AddArguments& arguments) {
  std::vector<NamedPlayer> given =
      arguments.roster.as_given(arguments.games > 0 ? 0 : 1, kMostAdded);
  const arena::Run found = games.open_run(arguments.folder);
  const RunKind& kind = games.kind_of(found);
  if (kind.growth == nullptr) {
    throw std::invalid_argument(
        fmt::format("nothing can be added to a run of the kind {}", kind.name));
  }
  if (found.plan().shard.count > 1) {
    throw std::invalid_argument("nothing can be added to a shard: merge the shards first");
  }
  if (std::error_code gone; !equivalent(found.plan().directory, ".", gone)) {
    for (NamedPlayer& player : given) player.spec = anchored(player.spec);
  }
  const arena::Run run = enter_directory_of(games, found);
  run.require_own_journal();
  host::catch_interrupts();
  Adder(kind, run, arguments).add(std::move(given));
  if (host::interrupted()) return Status::Interrupted;
  return resume_run(kind, games.open_run(run.folder()),
                    arguments.jobs > 0 ? arguments.jobs : run.plan().jobs, arguments.allow_changed,
                    arguments.report);
}

}  // namespace

Action define_add(CLI::App& command, const Games& games) {
  const auto arguments = std::make_shared<AddArguments>();
  command.add_option("folder", arguments->folder, "A run folder")->type_name("")->required();
  arguments->roster.add_to(command);
  command.add_option("--games", arguments->games, "A new total, as the run's own --games")
      ->check(CLI::Range(arena::GameNumber{1}, arena::kMostGames).description(""))
      ->type_name("N");
  add_jobs_option(command, arguments->jobs);
  command.add_flag("--skip-broken", arguments->skip_broken,
                   "Go on without the new players that cannot be started");
  command.add_flag("--allow-changed", arguments->allow_changed,
                   "Keep the games of changed players that are not given");
  arguments->report.add_formats(command);
  arguments->report.add_fail_on_forfeit(command);
  command.footer(
      "A player that the run has, by its name or its command, is a resubmission if it has "
      "changed:\n"
      "its games are played again. Any other is a late entrant.\n");
  return [&games, arguments] { return add_to_run(games, *arguments); };
}

}  // namespace cli
