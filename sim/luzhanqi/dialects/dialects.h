// The list of the dialects. Each is defined in the file of its name.
#pragma once

#include <array>

#include "sim/luzhanqi/dialect.h"

namespace luzhanqi {

[[nodiscard]] const Dialect& cs4500();
[[nodiscard]] const Dialect& cs5500();
[[nodiscard]] const Dialect& ccgc();

[[nodiscard]] inline auto all_dialects() { return std::array{&cs4500(), &cs5500(), &ccgc()}; }

// The one that needs no prefix.
[[nodiscard]] inline const Dialect& default_dialect() { return *all_dialects().front(); }

// Null for an unknown name.
[[nodiscard]] inline const Dialect* find_dialect(std::string_view name) {
  for (const Dialect* dialect : all_dialects()) {
    if (dialect->name() == name) return dialect;
  }
  return nullptr;
}

}  // namespace luzhanqi
