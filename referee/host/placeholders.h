// Values that a player is given in its command, where {NAME} stands for each.
#pragma once

#include <string>
#include <vector>

namespace host {

using Variables = std::vector<std::string>;  // Each is NAME=value.

// Letters, digits and underscores, with no digit first.
[[nodiscard]] bool is_variable_name(const std::string& text);

// Each NAME that stands in braces. ${NAME} is the shell's, and is none.
[[nodiscard]] std::vector<std::string> placeholders_in(const std::string& command);

// A placeholder that is not among the variables stays as it is.
[[nodiscard]] std::string filled(const std::string& command, const Variables& variables);

}  // namespace host
