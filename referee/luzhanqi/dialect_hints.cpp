#include "referee/luzhanqi/dialect_hints.h"

#include <fmt/core.h>

#include "sim/luzhanqi/dialects/dialects.h"
#include "sim/luzhanqi/message_reader.h"

namespace luzhanqi {
namespace {

std::string change_of_prefix(const Dialect& given, const Dialect& wanted) {
  return &wanted == &default_dialect() ? fmt::format("leave out {}: before it", given.name())
                                       : fmt::format("put {}: before it", wanted.name());
}

}  // namespace

std::string prefixes_help() {
  std::string help;
  for (const Dialect* dialect : all_dialects()) {
    if (dialect == &default_dialect()) continue;
    help += fmt::format("Put {}: before a program that speaks the {} dialect.\n", dialect->name(),
                        dialect->title());
  }
  return help;
}

std::string hint_for_refused_options(const Dialect& given) {
  std::string hint;
  for (const Dialect* other : all_dialects()) {
    if (other->has_options() == given.has_options()) continue;
    hint += fmt::format("{}If it speaks the {} dialect, {}.", hint.empty() ? "" : " ",
                        other->title(), change_of_prefix(given, *other));
  }
  return hint;
}

std::string hint_for_foreign_message(const Dialect& given, std::string_view bytes) {
  for (const Dialect* other : all_dialects()) {
    const auto received = first_received(bytes, *other);
    if (!received || !received->message) continue;
    return fmt::format("; if the player speaks the {} dialect, {}", other->title(),
                       change_of_prefix(given, *other));
  }
  return {};
}

std::string hint_for_silent_start(const Dialect& given, const Start& start) {
  const auto first_line = [&](const Dialect& dialect) {
    return dialect.write_event(dialect.first_event(start), {start.seat});
  };
  if (!first_line(given).empty()) return {};
  std::string hint;
  for (const Dialect* other : all_dialects()) {
    const std::string line = first_line(*other);
    if (!line.empty())
      hint += ", or " + change_of_prefix(given, *other) + " if it waits for " + line;
  }
  return hint;
}

}  // namespace luzhanqi
