#include "referee/project/sides.h"

#include <fmt/core.h>

#include "referee/project/sources.h"

namespace project {
namespace {

namespace fs = std::filesystem;

class SideBuilder {
 public:
  SideBuilder(const PlayerFolder& folder, const fs::path& top, const Builder& builder)
      : folder_(folder),
        top_(top),
        within_(folder.path.lexically_relative(top)),
        builder_(builder) {}

  [[nodiscard]] Side working_tree() const {
    base::TemporaryFolder copy = store_.new_sources();
    const bool is_built = !recipe_in(folder_.path).build.empty();
    copy_files(top_, source_files(top_, folder_.path, is_built ? folder_.program : ""),
               copy.path());
    return side_of(std::move(copy), "working-tree", "the working tree");
  }

  [[nodiscard]] Side revision(const std::string& name, const Commit& commit) const {
    base::TemporaryFolder copy = store_.new_sources();
    export_commit(top_, commit, copy.path());
    if (!is_directory(copy / within_)) {
      throw std::invalid_argument(fmt::format("{} has no folder {}", name, within_.string()));
    }
    return side_of(std::move(copy), commit.short_id, "the player at " + name);
  }

 private:
  // A revision from before the file of settings goes by today's.
  [[nodiscard]] Recipe recipe_in(const fs::path& folder) const {
    const Settings own = read_settings(exists(folder / kSettingsFile) ? folder : folder_.path);
    Recipe recipe = recipe_for(folder, folder_.program, folder_.given.over(own));
    require_apart_from(recipe, top_);
    return recipe;
  }

  [[nodiscard]] Side side_of(base::TemporaryFolder copy, const std::string& name,
                             const std::string& what) const {
    redirect_links(top_, copy.path());
    outdate_built_files(copy.path(), folder_.program);
    const Recipe recipe = recipe_in(copy / within_);
    KeptBuild build = store_.build_of(
        std::move(copy), within_.string() + '\n' + recipe.build,
        [&](const fs::path& place) { builder_(place / within_, recipe.build, what); });
    try {
      std::string player = player_in(canonical(build.folder / within_), recipe.run);
      return {name, std::move(player), std::move(build)};
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(fmt::format("cannot run {}: {}", what, error.what()));
    }
  }

  const PlayerFolder& folder_;
  fs::path top_;
  fs::path within_;
  const Builder& builder_;
  BuildStore store_;
};

}  // namespace

Sides build_sides(const PlayerFolder& folder, const std::string& revision, const Builder& builder) {
  const fs::path top = repository_of(folder.path);
  if (top.empty()) {
    throw std::invalid_argument(folder.path.string() +
                                " is in no git repository, so it has no revision to compare with. "
                                "Start one: git init && git add . && git commit");
  }
  const Commit commit = commit_of(top, revision);
  const SideBuilder sides(folder, top, builder);
  // The working tree comes first: it is the likelier to fail, and the user may go on editing it.
  Side working = sides.working_tree();
  return {std::move(working), sides.revision(revision, commit)};
}

}  // namespace project
