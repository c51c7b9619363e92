#include "referee/luzhanqi/hosting.h"

#include "referee/luzhanqi/player_spec.h"
#include "referee/luzhanqi/seat_kind.h"

namespace luzhanqi {

isolation::Entrants to_isolate(std::span<const Entrant> entrants) {
  isolation::Entrants all;
  for (const Entrant& entrant : entrants) {
    if (const auto add_files = seat_kind(entrant.spec).add_files) add_files(entrant.spec, all);
  }
  return all;
}

Hosting::Hosting(isolation::Isolation& programs, std::span<const Entrant> entrants)
    : isolation(programs) {
  for (const Entrant& entrant : entrants) {
    const PlayerSpec spec = parse_spec(entrant.spec);
    if (spec.kind != PlayerSpec::Kind::Builtin) continue;
    try {
      builtins[spec.text] = factory_for(spec.text);
    } catch (const std::invalid_argument&) {
      continue;  // Its first game says what is wrong.
    }
  }
}

PlayerFactory Hosting::factory_for(const std::string& description) const {
  if (const auto ready = builtins.find(description); ready != builtins.end()) return ready->second;
  return player_factory(description, [&](const std::string& file) {
    return isolation.files().copy_for(file).string();
  });
}

}  // namespace luzhanqi
