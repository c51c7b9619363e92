// How many columns of a terminal printable text takes: two for a Chinese character, and none for an
// accent that joins the letter before it.
#pragma once

#include <string>
#include <string_view>

namespace arena {

[[nodiscard]] int width_of(std::string_view text);

// The longest start of `text` that fits, in whole characters.
[[nodiscard]] std::string cut_to_width(std::string_view text, int columns);

}  // namespace arena
