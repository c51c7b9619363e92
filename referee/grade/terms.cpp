#include "referee/grade/terms.h"

#include <fmt/core.h>

#include <chrono>
#include <nlohmann/json.hpp>

#include "base/digest.h"
#include "base/json.h"
#include "base/text.h"
#include "referee/host/command.h"
#include "referee/isolation/manifest.h"

namespace grade {

std::string Terms::prefix() const {
  return chosen.run ? std::string(project::dialect_prefix(*chosen.run)) : "";
}

std::string Terms::digest() const {
  base::Json all{program, chosen.build.value_or("?"), chosen.run.value_or("?")};
  for (const check::Criterion& criterion : criteria) all.push_back(criterion.id);
  for (const std::string& word : check_arguments) {
    all.push_back(host::names_file(word) ? isolation::content_digest(word) : word);
  }
  for (const isolation::Bounds* bounds : {&build, &check}) {
    all.push_back({bounds->time.count(), bounds->disk_mib});
  }
  return base::digest_text(base::digest(base::to_line(all)));
}

std::vector<std::string> Terms::options() const {
  const auto typed = [](const std::string& word) {
    return base::printable(host::shell_word(word));
  };
  std::vector<std::string> all;
  if (chosen.build) all.push_back("--build " + typed(*chosen.build));
  if (chosen.run) all.push_back("--run " + typed(*chosen.run));
  using Seconds = std::chrono::duration<double>;
  all.push_back(fmt::format("--build-time {}s", Seconds(build.time).count()));
  all.push_back(fmt::format("--check-time {}s", Seconds(check.time).count()));
  all.push_back(fmt::format("--disk {}", build.disk_mib));
  for (const std::string& word : check_arguments) {
    if (word.starts_with("--")) {
      all.push_back(base::printable(word));
    } else {
      all.back() += " " + typed(word);
    }
  }
  return all;
}

}  // namespace grade
