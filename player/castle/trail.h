// The published convention for notes between teams: "searched from here n e e u" says that the
// paper's room has been searched, and every room that those steps pass on the grid, doors or no
// doors.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/castle/vocabulary.h"

namespace castle {

using Trail = std::vector<Direction>;

inline constexpr std::string_view kTrailOpening = "searched from here";
inline constexpr std::size_t kLongestTrail = 150;

[[nodiscard]] std::string to_words(const Trail& trail);
// The trail in a text, which may have other words before and after it. Only its first
// kLongestTrail steps count.
[[nodiscard]] std::optional<Trail> read_trail(std::string_view text);

}  // namespace castle
