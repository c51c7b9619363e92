// A player's reply to a question, for people and for programs.
#pragma once

#include "referee/study/game_study.h"

namespace study {

// Its move, or why there is none, in a few printable words.
[[nodiscard]] std::string reply_words(const Reply& reply);
// Printable lines: what the seat saw, and what the player made of it.
[[nodiscard]] std::string reply_text(const Question& question, const Reply& reply);
[[nodiscard]] base::Json reply_json(const Question& question, const Reply& reply);

}  // namespace study
