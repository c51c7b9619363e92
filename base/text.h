// A player's bytes as text that is safe to show and to store.
#pragma once

#include <string>
#include <string_view>

namespace base {

// One line of UTF-8 that cannot steer a terminal: control characters, marks that reverse the
// direction of text, and invalid bytes are spelled out, as in \n or \x1b.
[[nodiscard]] std::string printable(std::string_view bytes);

// The same, but line breaks and tabs stay.
[[nodiscard]] std::string printable_lines(std::string_view bytes);

// Printable lines, each after `indent` and with a line break at its end.
[[nodiscard]] std::string indented(std::string_view bytes, std::string_view indent);

// The start of a message, printable and in quotes, with its length if it is longer.
[[nodiscard]] std::string excerpt(std::string_view bytes);

// Any bytes as a JSON string and back, exactly: byte N is the character U+00NN.
[[nodiscard]] std::string bytes_to_text(std::string_view bytes);
[[nodiscard]] std::string text_to_bytes(std::string_view text);

}  // namespace base
