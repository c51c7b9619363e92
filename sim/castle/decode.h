// Turns XML elements into prompts and actions, as strictly as the assignment's schemas.
#pragma once

#include <cstddef>

#include "sim/castle/messages.h"
#include "sim/castle/xml_reader.h"

namespace castle {

// The largest messages that are read. A room may hold many long notes.
inline constexpr std::size_t kMaxActionBytes = std::size_t{64} << 10;
inline constexpr std::size_t kMaxPromptBytes = std::size_t{64} << 20;

// Both throw BadMessage.
[[nodiscard]] Prompt to_prompt(const Element& element);
[[nodiscard]] Action to_action(const Element& element);

}  // namespace castle
