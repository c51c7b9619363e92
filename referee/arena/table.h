// Rows of text, laid out for a terminal or a spreadsheet. Whatever a cell holds stays text.
#pragma once

#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "base/phrase.h"

namespace arena {

using Table = std::vector<std::vector<std::string>>;
// Rows that a page shows too, in its reader's language.
using PhraseTable = std::vector<std::vector<base::Phrase>>;

[[nodiscard]] Table in_english(const PhraseTable& table);

// `alignment` has an 'l' or an 'r' for each column; the last letter serves for any further ones.
void write_aligned(std::ostream& out, const Table& table, std::string_view alignment);

void write_csv(std::ostream& out, const Table& table);

}  // namespace arena
