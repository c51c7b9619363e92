// A castle as JSON that a person can edit: a file of its own, and two keys of every replay.
#pragma once

#include "base/json.h"
#include "base/json_writer.h"
#include "base/text.h"
#include "sim/castle/castle.h"
#include "sim/castle/edition.h"

namespace castle {

inline constexpr std::string_view kGameName = "castle";
inline constexpr int kCastleVersion = 1;
// A replay's version is the edition of the rules that it was played under.
inline constexpr int kReplayVersion = static_cast<int>(kLatestEdition);

// Writes its two members, "starts" and "rooms", into an object that is open.
void write_members(base::JsonWriter& out, const Castle& castle);
[[nodiscard]] base::Json to_json(const Castle& castle);
// Throws std::invalid_argument if the text would be too large to read.
[[nodiscard]] std::string to_file_text(const Castle& castle);

// These throw base::FormatError. A castle that is returned is valid.
[[nodiscard]] Castle read_castle(const base::Field& field);
// A castle file, or the castle of a replay.
[[nodiscard]] Castle read_castle_file(const base::Document& document);

template <class Enum>
[[nodiscard]] Enum read_name(const base::Field& field) {
  if (const std::optional<Enum> value = named<Enum>(field.view())) return *value;
  field.fail("is " + base::excerpt(field.text()) + ", not one of " + all_names<Enum>());
}

}  // namespace castle
