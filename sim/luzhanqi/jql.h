// The set-up files of QQ Junqi, which CCGC teams exchange.
#pragma once

#include "sim/luzhanqi/setup.h"

namespace luzhanqi {

inline constexpr std::size_t kJqlBytes = 50;

[[nodiscard]] std::variant<Setup, SetupFault> parse_jql(std::string_view bytes);

}  // namespace luzhanqi
