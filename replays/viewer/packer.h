// Packs text for a page, as shell/saved.js unpacks it: zlib's format, in base 64.
#pragma once

#include <string>
#include <string_view>

namespace viewer {

[[nodiscard]] std::string packed(std::string_view text);

}  // namespace viewer
