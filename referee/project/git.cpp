#include "referee/project/git.h"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include <algorithm>
#include <sstream>

#include "base/temporary_folder.h"
#include "base/text.h"
#include "referee/project/tool.h"

namespace project {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

ToolResult try_git(const fs::path& folder, Words arguments, Words environment = {}) {
  // A hook has these set, for a repository that may be another than the one meant.
  environment.insert(environment.begin(), {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"});
  return run_tool({"git", std::move(arguments), folder, std::move(environment)});
}

std::string git(const fs::path& folder, Words arguments, Words environment = {}) {
  ToolResult result = try_git(folder, std::move(arguments), std::move(environment));
  if (result.exit.clean()) return std::move(result.out);
  throw std::runtime_error(
      fmt::format("git failed in {}:\n{}", folder.string(), base::indented(result.err, "  ")));
}

Words records_of(const std::string& output, char separator = '\0') {
  Words records;
  std::istringstream text(output);
  for (std::string record; std::getline(text, record, separator);) records.push_back(record);
  return records;
}

void warn_of_empty_submodule(const fs::path& folder) {
  spdlog::warn("the submodule {} is left empty, as it is here: see `git submodule update --init`",
               base::printable(folder.string()));
}

// A tracked folder may have become a link, and git goes on listing the files that were in it.
bool is_behind_link(const fs::path& folder, const fs::path& path) {
  for (fs::path parent = path.parent_path(); !parent.empty(); parent = parent.parent_path()) {
    if (is_symlink(folder / parent)) return true;
  }
  return false;
}

void add_listed(const fs::path& folder, const std::string& listing, bool are_tracked,
                std::vector<ListedFile>& files) {
  Words paths = records_of(listing);
  paths.erase(std::unique(paths.begin(), paths.end()), paths.end());  // A conflict lists it thrice.
  for (const fs::path path : paths) {
    const fs::file_status status = symlink_status(folder / path);
    if (is_regular_file(status) || is_symlink(status)) {
      if (!is_behind_link(folder, path)) files.push_back({path, are_tracked});
    } else if (is_directory(status) && exists(folder / path / ".git")) {
      for (const ListedFile& inner : list_files(folder / path)) {
        files.push_back({path / inner.path, inner.is_tracked});
      }
    } else if (is_directory(status) && is_empty(folder / path)) {
      warn_of_empty_submodule(folder / path);
    }
  }
}

// Where a repository's history is, and where its files would be if they were checked out.
struct Repository {
  fs::path git_folder;
  fs::path checkout;
};

fs::path git_folder_of(const fs::path& checkout) {
  return records_of(git(checkout, {"rev-parse", "--absolute-git-dir"}), '\n').at(0);
}

// One that has since been moved or removed is still kept by its parent, under its name.
Repository submodule_at(const std::string& path, const Repository& parent,
                        const fs::path& exported_parent) {
  const fs::path checkout = parent.checkout / path;
  const std::string paths = try_git(exported_parent, {"config", "-z", "--file", ".gitmodules",
                                                      "--get-regexp", R"(^submodule\..*\.path$)"})
                                .out;
  const std::string opening = "submodule.";
  const std::string ending = ".path\n" + path;
  for (const std::string& entry : records_of(paths)) {
    if (!entry.ends_with(ending)) continue;
    const fs::path kept =
        parent.git_folder / "modules" /
        entry.substr(opening.size(), entry.size() - opening.size() - ending.size());
    if (exists(kept)) return {kept, checkout};
  }
  return {exists(checkout / ".git") ? git_folder_of(checkout) : "", checkout};
}

// Through an index of its own: `git archive` would leave out and rewrite files, by their
// attributes.
void export_with_submodules(const Repository& repository, const std::string& commit,
                            const fs::path& target) {
  const base::TemporaryFolder scratch("referee-index-");
  const auto in_target = [&](Words arguments) {
    arguments.insert(arguments.begin(), {"-c", "core.sparseCheckout=false", "-c",
                                         "core.splitIndex=false", "-c", "core.fsmonitor=false"});
    return git(target, std::move(arguments),
               {"GIT_DIR=" + repository.git_folder.string(), "GIT_WORK_TREE=" + target.string(),
                "GIT_INDEX_FILE=" + (scratch / "index").string()});
  };
  create_directories(target);
  in_target({"read-tree", "--no-recurse-submodules", commit});
  in_target({"checkout-index", "--all"});

  for (const std::string& entry : records_of(in_target({"ls-files", "-z", "--stage"}))) {
    std::string mode;
    std::string id;
    std::istringstream(entry) >> mode >> id;
    if (mode != "160000") continue;
    const std::string path = entry.substr(entry.find('\t') + 1);
    const Repository submodule = submodule_at(path, repository, target);
    if (is_directory(submodule.checkout) && is_empty(submodule.checkout)) continue;
    if (submodule.git_folder.empty() ||
        !try_git(target,
                 {"--git-dir", submodule.git_folder, "--work-tree", target, "cat-file", "-e", id})
             .exit.clean()) {
      throw std::runtime_error(fmt::format(
          "the revision needs commit {} of the submodule {}, which is not here: fetch it", id,
          submodule.checkout.string()));
    }
    export_with_submodules(submodule, id, target / path);
  }
}

}  // namespace

fs::path repository_of(const fs::path& folder) {
  fs::path top = folder;
  for (std::error_code ignored; !exists(top / ".git", ignored); top = top.parent_path()) {
    if (top == top.root_path()) return {};
  }
  const bool is_ignored =
      top != folder && try_git(top, {"check-ignore", "-q", folder}).exit.clean();
  return is_ignored ? fs::path() : top;
}

std::vector<ListedFile> list_files(const fs::path& folder) {
  const Words untracked{"ls-files", "-z", "--others", "--exclude-standard"};
  std::vector<ListedFile> files;
  if (repository_of(folder).empty()) {
    const base::TemporaryFolder empty("referee-git-");
    git(empty.path(), {"init", "--quiet", "--bare"});
    const Words as_repository{"GIT_DIR=" + empty.path().string(),
                              "GIT_WORK_TREE=" + folder.string()};
    add_listed(folder, git(folder, untracked, as_repository), false, files);
  } else {
    add_listed(folder, git(folder, {"ls-files", "-z", "--cached"}), true, files);
    add_listed(folder, git(folder, untracked), false, files);
  }
  return files;
}

Commit commit_of(const fs::path& repository, const std::string& revision) {
  // In two steps, since a revision such as :/TEXT would take the suffix for a part of its text.
  const auto resolve = [&](const std::string& name) {
    const ToolResult result =
        try_git(repository, {"rev-parse", "--verify", "--quiet", "--end-of-options", name});
    return result.exit.clean() ? records_of(result.out, '\n').at(0) : "";
  };
  const std::string object = resolve(revision);
  const std::string id = object.empty() ? "" : resolve(object + "^{commit}");
  if (!id.empty())
    return {id, records_of(git(repository, {"rev-parse", "--short", id}), '\n').at(0)};
  if (git(repository, {"rev-list", "--all", "--max-count=1"}).empty()) {
    throw std::invalid_argument(
        "this repository has no commit to compare with yet. Commit the player, and then change it");
  }
  throw std::invalid_argument("'" + revision + "' is not a revision of this repository");
}

void export_commit(const fs::path& repository, const Commit& commit, const fs::path& target) {
  export_with_submodules({git_folder_of(repository), repository}, commit.id, target);
}

}  // namespace project
