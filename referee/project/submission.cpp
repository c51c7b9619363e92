#include "referee/project/submission.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/files.h"
#include "base/temporary_folder.h"
#include "referee/host/command.h"
#include "referee/project/ci_job.h"
#include "referee/project/pack.h"
#include "referee/project/sources.h"
#include "referee/project/start_script.h"

namespace project {
namespace {

namespace fs = std::filesystem;

std::vector<ListedFile> files_to_submit(const fs::path& folder, std::string_view program,
                                        const ReadmeFacts& facts) {
  std::vector<ListedFile> files =
      source_files(folder, folder, facts.recipe.build.empty() ? "" : program);
  std::erase_if(files, [&](const ListedFile& file) {
    return is_of_run(folder, file.path) || file.path == kCiJob || file.path == kCiReferee ||
           (file.path.string().ends_with(".tar.gz") &&
            is_submission(folder / file.path, facts.title));
  });
  return files;
}

// Whether the sources have the program, or `run` counts on the build to make it.
bool brings_program(const fs::path& stage, std::string_view program, const std::string& run) {
  if (is_directory(stage / program)) {
    throw std::runtime_error(fmt::format(
        "the graders run ./{0}, and here that is a folder: give the folder another name", program));
  }
  const std::string words = ' ' + run + ' ';
  return exists(symlink_status(stage / program)) || fs::path(run).lexically_normal() == program ||
         (!run.starts_with("cd ") &&
          words.find(fmt::format(" ./{} ", program)) != std::string::npos);
}

void add_start_script(const fs::path& script, const std::string& run) {
  // A lone path is run from its own folder, as the referee would.
  const fs::path path = run;
  if (host::shell_word(run) == run || is_regular_file(script.parent_path() / path)) {
    write_start_script(script, path.parent_path(), command_to_become(path.filename()));
  } else {
    write_start_script(script, {}, run);
  }
}

}  // namespace

Submission make_submission(const fs::path& folder, std::string_view program,
                           const Settings& settings, ReadmeFacts facts) {
  require_apart_from(facts.recipe, folder);
  const base::TemporaryFolder stage("referee-package-");
  copy_files(folder, files_to_submit(folder, program, facts), stage.path());
  if (const auto outward = redirect_links(folder, stage.path()); !outward.empty()) {
    throw std::runtime_error(outward.front().string() +
                             " is a link to something outside the project, which the graders will "
                             "not have: replace it with a copy, or name it in .gitignore");
  }
  // The courses start a player by its program's name. One in another dialect has no such name.
  const std::string graded = fmt::format("./{}", program);
  Settings packed = settings;
  std::string unused_run;
  if (dialect_prefix(facts.recipe.run).empty()) {
    if (!brings_program(stage.path(), program, facts.recipe.run)) {
      add_start_script(stage / program, facts.recipe.run);
    } else if (facts.recipe.run != graded && facts.recipe.run != program) {
      unused_run = facts.recipe.run;
      packed.run.reset();
    }
    facts.recipe.run = graded;
  }
  if (packed != read_settings(stage.path())) {
    base::write_atomically(stage / kSettingsFile, settings_text(packed, program));
  }
  base::write_atomically(stage / "README", readme_for(stage.path(), facts));

  // So make sees no file from the future, on a machine whose clock differs.
  std::size_t files = 0;
  for (const fs::directory_entry& entry : entries_below(stage.path())) {
    date_long_ago(entry, 1);
    files += !is_directory(entry.symlink_status());
  }
  outdate_built_files(stage.path(), program);
  return {pack(stage.path()), facts.recipe, files, unused_run};
}

bool is_submission(const fs::path& file, const std::string& title) {
  const std::string heading = title + '\n';
  return first_bytes_packed(file, "README", heading.size()) == heading;
}

}  // namespace project
