// Which requests are heard at all: those of the server's own pages, within its limits.
#pragma once

#include "referee/serve/http.h"

namespace serve {

inline constexpr std::size_t kLargestBody = std::size_t{64} << 10;
inline constexpr std::size_t kMostHeaders = 64;

// Throws Refusal. It needs no body, so that none is read from a request that is refused.
void admit(const Request& request);

}  // namespace serve
