// What the fragile lexer of the course's 2008 referee makes of a player's message, as far as that
// is known. There, a message that it rejects loses the game.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace castle {

inline constexpr std::size_t kLongestSafeWord = 3000;

// Both take the bytes of one message that the schema allows, and give a cause in printable ASCII.
// Why that lexer is known to reject it. Text is judged in <write>, and in the <paper> of a grasp.
[[nodiscard]] std::optional<std::string> lexer_objection(std::string_view message);
// The same, or else why it is not known to be safe: punctuation in a note, for example.
[[nodiscard]] std::optional<std::string> lexer_doubt(std::string_view message);

// Whether this text is known to be safe to write, and to quote in a grasp.
[[nodiscard]] bool is_safe_note(std::string_view text);

}  // namespace castle
