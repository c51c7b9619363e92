// Asking the person at the terminal.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace luzhanqi {

// Shows `question` on standard error and waits for a line on standard input, or for several while a
// parenthesis is open. Nothing at the end of the input, or after Ctrl-C.
[[nodiscard]] std::optional<std::string> prompt(std::string_view question);

}  // namespace luzhanqi
