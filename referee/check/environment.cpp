#include "referee/check/environment.h"

#include <unistd.h>

#include <algorithm>
#include <array>

namespace check {
namespace {

// Every language has variables that change buffering, caching or encoding, so no list of those to
// remove could be complete.
bool says_where(std::string_view name) {
  constexpr auto kKept = std::to_array<std::string_view>(
      {"PATH", "LD_LIBRARY_PATH", "HOME", "TMPDIR", "USER", "LOGNAME"});
  return name.ends_with("_HOME") || name.ends_with("_ROOT") ||
         std::find(kKept.begin(), kKept.end(), name) != kKept.end();
}

}  // namespace

host::Command in_plain_environment(host::Command command) {
  std::vector<std::string> changes;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view variable = *entry;
    const std::string_view name = variable.substr(0, variable.find('='));
    if (!says_where(name)) changes.emplace_back(name);
  }
  changes.emplace_back("LANG=C.UTF-8");
  command.environment.insert(command.environment.begin(), changes.begin(), changes.end());
  return command;
}

}  // namespace check
