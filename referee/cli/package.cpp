// referee package --member M --email E
#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "base/destination.h"
#include "base/files.h"
#include "base/temporary_folder.h"
#include "base/text.h"
#include "referee/cli/options.h"
#include "referee/cli/relay.h"
#include "referee/cli/subcommands.h"
#include "referee/cli/team_project.h"
#include "referee/project/archive.h"
#include "referee/project/submission.h"

namespace cli {
namespace {

struct PackageArguments {
  ProjectOptions project;
  std::vector<std::string> members;
  std::vector<std::string> emails;
  std::vector<std::string> third_party;
  std::string out;
  bool no_isolation = false;
  bool json = false;
};

std::string fault_in_line(const std::string& text) {
  if (text.find_first_not_of(' ') == std::string::npos || text.starts_with("--")) {
    return "it needs a value";
  }
  return base::printable(text) == text ? ""
                                       : base::excerpt(text) + " is not one line of UTF-8 text";
}

void require_team(const PackageArguments& arguments) {
  if (arguments.members.empty() || arguments.emails.empty()) {
    throw std::invalid_argument(
        "the README must name the team: give at least one --member and one --email");
  }
  for (const std::string& email : arguments.emails) {
    if (std::ranges::count(email, '@') != 1 || email.starts_with('@') || email.ends_with('@') ||
        email.find(' ') != std::string::npos) {
      throw std::invalid_argument(email + " is not an email address");
    }
  }
}

base::Destination destination_of(const std::filesystem::path& out, const std::string& title,
                                 std::string_view program) {
  if (!out.string().ends_with(".tar.gz")) {
    throw std::invalid_argument("the course wants a name that ends in .tar.gz, and " +
                                out.string() + " does not");
  }
  if (is_regular_file(out) && !is_empty(out) && !project::is_submission(out, title)) {
    throw std::invalid_argument(fmt::format(
        "{} exists and is not a package of {}, and this would replace it: give another --out",
        out.string(), program));
  }
  return {out, {"a package", [](const std::filesystem::path&) { return true; }}};
}

// While it lasts, the program stands in another folder, and what it prints is kept.
class Aside {
 public:
  explicit Aside(const std::filesystem::path& folder) {
    current_path(folder);
    output_ = std::cout.rdbuf(printed.rdbuf());
  }
  ~Aside() {
    std::cout.rdbuf(output_);
    std::error_code gone;
    current_path(home_, gone);
  }
  Aside(const Aside&) = delete;
  Aside& operator=(const Aside&) = delete;

  std::ostringstream printed;

 private:
  std::filesystem::path home_ = std::filesystem::current_path();
  std::streambuf* output_ = nullptr;
};

struct Proof {
  Status status;
  std::string report;
};

// As a grader would, with nothing but the archive. Throws if there is no player to check.
Proof prove(const project::Submission& submission, const Relay& check, Walls walls) {
  const base::TemporaryFolder scratch("referee-proof-");
  base::write_atomically(scratch / "archive", submission.archive);
  const std::filesystem::path folder = scratch / "unpacked";
  try {
    project::unpack(scratch / "archive", folder);
  } catch (const project::BadArchive& error) {
    throw std::runtime_error(std::string("`referee grade` would refuse the archive: it ") +
                             error.what());
  }
  try {
    build_or_explain(folder, submission.recipe.build, "the archive", walls);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format(
        "{}The archive has no file that git ignores.{}", error.what(),
        walls == Walls::None ? ""
                             : " Like a grader's, the build has no network and none of your other "
                               "files; --no-isolation gives it those."));
  }
  std::ignore = project::player_in(folder, submission.recipe.run);
  std::cerr << "Checking its player\n";
  const Aside aside(folder);
  const Status status = check.run();
  return {status, aside.printed.str()};
}

const char* verdict_of(const Proof& proof, const std::vector<std::string>& check_options) {
  if (proof.status != Status::Done) return "its player FAILS the check";
  const bool is_partial = std::ranges::any_of(check_options, [](const std::string& word) {
    return word == "--only" || word.starts_with("--only=");
  });
  return is_partial ? "only the trials named were run: leave out --only to prove it"
                    : "its player passes the check";
}

Status package(const Games& games, const PackageArguments& arguments,
               std::vector<std::string> check_options) {
  require_team(arguments);
  const TeamProject team = arguments.project.find();
  const Assignment& assignment = team.assignment;
  const auto define = [&](CLI::App& command) { return define_check(command, games); };
  if (!team.game_flag.empty()) check_options.push_back(team.game_flag);
  if (arguments.json) check_options.emplace_back("--json");
  if (const auto strays = Relay(define, check_options).operands(); !strays.empty()) {
    throw std::invalid_argument("unknown argument " + strays.front() +
                                " (put a name with spaces in quotes; see --help)");
  }
  const std::string title = fmt::format("{}: {}", assignment.program, assignment.title);
  const base::Destination destination = destination_of(
      arguments.out.empty() ? fmt::format("{}.tar.gz", assignment.program) : arguments.out, title,
      assignment.program);

  const project::Submission submission = project::make_submission(
      team.folder, assignment.program, team.settings,
      {title, arguments.members, arguments.emails, arguments.third_party, team.recipe(),
       std::string(assignment.arguments), assignment.readme_lists_files});
  check_options.insert(check_options.begin(), submission.recipe.run);
  const Proof proof = prove(submission, Relay(define, check_options),
                            arguments.no_isolation ? Walls::None : Walls::AsGraded);
  if (proof.status == Status::Interrupted) return proof.status;

  if (!submission.unused_run.empty()) {
    spdlog::warn(
        "the graders run your own ./{0}, so that was checked, and not {1}. If it is out of date, "
        "remove it: the archive then gets a script of that name.",
        assignment.program, base::excerpt(submission.unused_run));
  }

  // A player with a fault still earns more than none at all, so it is written either way.
  const std::string path = destination.save(submission.archive);
  if (arguments.json) {
    std::cout << base::to_line({{"archive", path},
                                {"files", submission.files},
                                {"bytes", submission.archive.size()},
                                {"check", base::Json::parse(proof.report)}})
              << '\n';
    return proof.status;
  }
  std::cerr << proof.report
            << fmt::format("\nThe archive holds {} files, and {}.\n", submission.files,
                           verdict_of(proof, check_options));
  std::cout << base::printable(path) << '\n';
  return proof.status;
}

}  // namespace

Action define_package(CLI::App& command, const Games& games) {
  const auto arguments = std::make_shared<PackageArguments>();
  const auto add_lines = [&](const char* name, std::vector<std::string>& lines, const char* type,
                             const char* help) {
    command.add_option(name, lines, help)
        ->check(fault_in_line)
        ->type_name(type)
        ->allow_extra_args(false);
  };
  add_lines("--member", arguments->members, "NAME", "A member of the team; repeat it for each");
  add_lines("--email", arguments->emails, "ADDRESS",
            "Where graders can reach the team; repeatable");
  add_lines("--third-party", arguments->third_party, "TEXT",
            "Other people's software that the README acknowledges; repeatable");
  command.add_option("--out", arguments->out, "The archive (default: PROGRAM.tar.gz, here)")
      ->type_name("FILE");
  arguments->project.add_to(command, games);
  command.add_flag("--no-isolation", arguments->no_isolation,
                   "Let the archive's build use your files and the network");
  add_json_flag(command, arguments->json);
  command.allow_extras()->footer(
      "The archive is unpacked, built and checked. Other options, such as --time/move, are for\n"
      "`referee check`. If that fails, the archive is written and the exit status is 1.\n");
  return interruptible(
      [&command, &games, arguments] { return package(games, *arguments, command.remaining()); });
}

}  // namespace cli
