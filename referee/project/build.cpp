#include "referee/project/build.h"

#include "base/text.h"
#include "referee/check/environment.h"

namespace project {

Build build(const std::filesystem::path& folder, const std::string& command,
            const isolation::Bounds& bounds) {
  if (command.empty()) return {};
  const host::Command shell{"exec >&2; " + command};
  const isolation::TaskEnd end =
      run_task(bounds.is_walled ? check::in_plain_environment(shell) : shell, folder, bounds,
               isolation::Writes::Kept);
  return {end.exit.clean() ? "" : end.exit.describe(), base::printable_lines(end.errors)};
}

}  // namespace project
