#include "referee/grade/terms.h"

#include <nlohmann/json.hpp>

#include "base/digest.h"
#include "base/json.h"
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

}  // namespace grade
