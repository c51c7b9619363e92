#include "referee/grade/grader.h"

#include <fmt/core.h>

#include <boost/algorithm/string/replace.hpp>
#include <cstdlib>

#include "base/files.h"
#include "base/temporary_folder.h"
#include "base/text.h"
#include "referee/check/environment.h"
#include "referee/grade/submission.h"
#include "referee/host/interrupt.h"
#include "referee/project/archive.h"
#include "referee/project/build.h"
#include "referee/project/start_script.h"

namespace grade {
namespace {

namespace fs = std::filesystem;

// Where the check has died, the machine may have been the cause.
constexpr int kMostChecks = 2;

class Grader {
 public:
  Grader(Result& result, const fs::path& folder, const Terms& terms)
      : result_(result), folder_(folder), files_(folder / "files"), terms_(terms) {}

  void run() {
    for (const check::Criterion& criterion : terms_.criteria) {
      result_.findings.push_back({std::string(criterion.id), std::string(criterion.claim)});
    }
    if (!unpack()) return;
    result_.stage = Stage::NoBuild;
    if (!build()) return;
    result_.stage = Stage::CheckCutShort;
    check();
    if (result_.stage == Stage::Checked) write_script();
  }

 private:
  bool unpack() {
    try {
      const Submission submission = open_submission(result_.archive, files_, terms_.program);
      top_ = submission.top;
      result_.pass(kPacking);
      for (const std::string& repair : submission.repairs) result_.fail(kPacking, repair);
      result_.pass(kReadme);
      if (!submission.readme_fault.empty()) result_.fail(kReadme, submission.readme_fault);
      return true;
    } catch (const project::BadArchive& error) {
      result_.fail(kPacking, std::string("the archive ") + error.what());
      return false;
    }
  }

  bool build() {
    project::Recipe recipe;
    try {
      recipe = project::recipe_for(files_ / top_, terms_.program,
                                   terms_.chosen.over(project::read_settings(files_ / top_)));
    } catch (const std::invalid_argument& error) {
      return fail_build(error.what());
    }
    run_ = recipe.run.substr(project::dialect_prefix(recipe.run).size());
    if (!recipe.build.empty()) {
      const project::Build built = project::build(files_, in_top(recipe.build), terms_.build);
      result_.build_output = as_at_home(built.output);
      if (!built.failure.empty()) {
        return fail_build(fmt::format("`{}` {}", recipe.build, built.failure));
      }
    }
    if (run_ == "./" + terms_.program && !is_file()) {
      return fail_build(fmt::format("{} {}: send it, or a Makefile that makes it",
                                    recipe.build.empty() ? "there is no" : "the build left no",
                                    run_));
    }
    return true;
  }

  void check() {
    const std::string referee = fs::canonical("/proc/self/exe");
    isolation::Bounds bounds = terms_.check;
    bounds.shown.push_back(referee);
    std::string line = "exec " + host::shell_word(referee) + " check --json --graded";
    for (const std::string& word : terms_.check_arguments) line += " " + host::shell_word(word);
    line += " -- " + host::shell_word(terms_.prefix() + run_);
    for (int attempt = 1; !host::interrupted(); ++attempt) {
      const isolation::TaskEnd end = run_task(check::in_plain_environment({in_top(line)}), files_,
                                              bounds, isolation::Writes::Dropped);
      if (end.exit.overrun.empty() && take_verdict(end.output)) return;
      if (end.exit.overrun.empty() && attempt < kMostChecks) continue;
      result_.pass(kBuild);
      result_.notes.push_back("The check, with the player in it, " + end.exit.describe() +
                              ". The last that it printed:\n" + last_lines(end.errors));
      return;
    }
  }

  // Returns whether there was one.
  bool take_verdict(const std::string& output) {
    std::vector<Finding> findings;
    try {
      const base::Document document(output, "the check's result");
      for (const base::Field& item : document.root()["criteria"].items(1)) {
        findings.push_back(read_finding(item));
      }
      if (const auto replays = document.root().find("replays")) {
        for (const std::string_view name : replays->keys()) {
          result_.replays[fs::path(name).filename()] = (*replays)[name].text();
        }
      }
    } catch (const base::FormatError&) {
      return false;
    }
    if (findings.front().id == "start") {
      result_.stage = Stage::NoStart;
      fail_build(findings.front().failures.at(0).evidence);
      return true;
    }
    result_.stage = Stage::Checked;
    result_.pass(kBuild);
    for (Finding& finding : findings) {
      for (Failure& failure : finding.failures) failure.evidence = as_at_home(failure.evidence);
      result_.finding(finding.id) = finding;
    }
    return true;
  }

  // A run takes the folders of the files that a command names for the player's own, so the command
  // must name no file that the team could have made a link.
  void write_script() const {
    project::write_start_script(folder_ / kPlayerScript, "files" / top_,
                                is_file() ? project::command_to_become(run_) : run_);
  }

  bool fail_build(const std::string& evidence) {
    result_.fail(kBuild, as_at_home(evidence));
    return false;
  }

  [[nodiscard]] bool is_file() const { return host::names_file(files_ / top_ / run_); }

  [[nodiscard]] std::string in_top(const std::string& command) const {
    return "cd " + host::shell_word((files_ / top_).native()) + " || exit; " + command;
  }

  // With paths as they are in the team's own folder, and not as they are on the teacher's machine.
  [[nodiscard]] std::string as_at_home(std::string text) const {
    const fs::path top = top_ == "." ? files_ : files_ / top_;
    boost::replace_all(text, top.native(), ".");
    boost::replace_all(text, files_.native(), files_.lexically_relative(top).native());
    if (const char* home = std::getenv("HOME"); home != nullptr && fs::path(home).has_filename()) {
      boost::replace_all(text, std::string(home) + '/', "~/");
    }
    return text;
  }

  [[nodiscard]] std::string last_lines(const std::string& text) const {
    constexpr std::size_t kLongest = 400;
    const std::size_t cut =
        text.size() > kLongest ? text.find('\n', text.size() - kLongest) + 1 : 0;
    return base::indented(as_at_home(text.substr(cut)), "    ");
  }

  Result& result_;
  const fs::path& folder_;
  fs::path files_;
  const Terms& terms_;
  fs::path top_;
  std::string run_;  // Without a prefix.
};

}  // namespace

void mark_archive(Result& result, const fs::path& folder, const Terms& terms) {
  base::remove_tree(folder);
  try {
    Grader(result, folder, terms).run();
  } catch (...) {
    base::remove_tree(folder);
    throw;
  }
  if (result.stage == Stage::Checked) {
    result.player = folder.filename();
  } else {
    base::remove_tree(folder);
  }
}

}  // namespace grade
