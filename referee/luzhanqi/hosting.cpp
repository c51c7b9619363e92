#include "referee/luzhanqi/hosting.h"

#include "referee/luzhanqi/player_spec.h"

namespace luzhanqi {

isolation::Entrants to_isolate(std::span<const Entrant> entrants) {
  isolation::Entrants all;
  for (const Entrant& entrant : entrants) {
    const PlayerSpec spec = parse_spec(entrant.spec);
    if (spec.kind == PlayerSpec::Kind::Program) all.commands.push_back(spec.text);
    if (spec.kind != PlayerSpec::Kind::Builtin) continue;
    const BuiltinTraits traits = traits_of(spec.text);
    all.is_referee_one |= traits.is_engine;
    if (!traits.weights_file.empty()) all.files.push_back(traits.weights_file);
  }
  return all;
}

Hosting::Hosting(isolation::Isolation& programs, std::span<const Entrant> entrants)
    : isolation(programs) {
  for (const Entrant& entrant : entrants) {
    const PlayerSpec spec = parse_spec(entrant.spec);
    if (spec.kind != PlayerSpec::Kind::Builtin) continue;
    try {
      builtins[spec.text] =
          player_factory(spec.text, isolation.files().copy_for(traits_of(spec.text).weights_file));
    } catch (const std::invalid_argument&) {
      continue;  // Its first game says what is wrong.
    }
  }
}

}  // namespace luzhanqi
