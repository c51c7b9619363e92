// The readers of text from outside, each as a function of any bytes. Refusing them is fine. A
// crash, a broken property, or an exception that the reader does not promise is a finding.
#pragma once

#include <stdexcept>
#include <string_view>

namespace fuzz {

// Each returns whether the reader made something of the bytes.
bool player_messages(std::string_view bytes);  // What a Luzhanqi player sends, in either dialect.
bool referee_lines(std::string_view bytes);    // What it is sent.
bool replay(std::string_view bytes);           // A Luzhanqi replay.
bool castle_messages(std::string_view bytes);  // What a castle player sends or is sent.
bool castle_replay(std::string_view bytes);    // With the castle in it.
bool run_folder(std::string_view bytes);       // A run.json, or lines of a games.jsonl.

inline void require(bool holds, const char* property) {
  if (!holds) throw std::logic_error(property);
}

}  // namespace fuzz
