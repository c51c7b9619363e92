#include "referee/project/submission.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/files.h"
#include "base/temporary_folder.h"
#include "referee/host/command.h"
#include "referee/project/archive.h"
#include "referee/project/ci_job.h"
#include "referee/project/pack.h"
#include "referee/project/sources.h"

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

// The courses start a player by its program's name. One in another dialect has no such name.
bool needs_start_script(const fs::path& stage, std::string_view program, const std::string& run) {
  const std::string words = '/' + run + ' ';
  return dialect_prefix(run).empty() && !exists(symlink_status(stage / program)) &&
         words.find(fmt::format("/{} ", program)) == std::string::npos;
}

void write_start_script(const fs::path& script, const std::string& run) {
  // A lone path is run from its own folder, as the referee would.
  const fs::path path = run;
  const bool is_path = host::shell_word(run) == run || is_regular_file(script.parent_path() / path);
  const std::string folder = is_path ? host::shell_word("/" + path.parent_path().string()) : "";
  const std::string command = is_path ? host::shell_word("./" + path.filename().string()) : run;
  base::write_atomically(script, fmt::format(R"sh(#!/bin/sh
# Starts the player.
cd "$(dirname "$0")"{} && {} "$@"
)sh",
                                             folder, command));
  permissions(script, fs::perms::owner_exec, fs::perm_options::add);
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
  if (settings != read_settings(stage.path())) {
    base::write_atomically(stage / kSettingsFile, settings_text(settings, program));
  }
  if (needs_start_script(stage.path(), program, facts.recipe.run)) {
    write_start_script(stage / program, facts.recipe.run);
    facts.recipe.run = fmt::format("./{}", program);
  }
  base::write_atomically(stage / "README", readme_for(stage.path(), facts));

  // So make sees no file from the future, on a machine whose clock differs.
  std::size_t files = 0;
  for (const fs::directory_entry& entry : entries_below(stage.path())) {
    date_long_ago(entry, 1);
    files += !is_directory(entry.symlink_status());
  }
  outdate_built_files(stage.path(), program);
  return {pack(stage.path()), facts.recipe, files};
}

bool is_submission(const fs::path& file, const std::string& title) {
  const base::TemporaryFolder scratch("referee-package-");
  try {
    unpack(file, scratch / "files");
    return base::read_file(scratch / "files/README").starts_with(title + '\n');
  } catch (const std::runtime_error&) {
    return false;
  }
}

}  // namespace project
