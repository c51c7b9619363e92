#include "referee/check/environment.h"

#include <unistd.h>

#include <algorithm>
#include <array>

#include "referee/isolation/places.h"

namespace check {
namespace {

// Every language has variables that change buffering, caching or encoding, so no list of those to
// remove could be complete.
bool says_where(std::string_view name) {
  constexpr auto kKept = std::to_array<std::string_view>({"HOME", "TMPDIR", "USER", "LOGNAME"});
  return isolation::says_where_tools_are(name) ||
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
