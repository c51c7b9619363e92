// Words for a program that may have been given the wrong dialect's prefix.
#pragma once

#include "sim/luzhanqi/dialect.h"

namespace luzhanqi {

// "Put cs5500: before ...", for a command's help.
[[nodiscard]] std::string prefixes_help();

// Whole sentences, for one that complains of options that it was, or was not, started with.
[[nodiscard]] std::string hint_for_refused_options(const Dialect& given);

// These go on from a rule's last word, and are empty if no other dialect explains the fault.
[[nodiscard]] std::string hint_for_foreign_message(const Dialect& given, std::string_view bytes);
[[nodiscard]] std::string hint_for_silent_start(const Dialect& given, const Start& start);

}  // namespace luzhanqi
