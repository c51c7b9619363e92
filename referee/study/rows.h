// Games as a row for each ply, for teams that train their own models.
#pragma once

#include <ostream>

#include "referee/study/walk.h"

namespace study {

enum class RowFormat { JsonLines, Csv };

// Writes as it goes. Throws if `out` fails.
void write_rows(const Scope& scope, RowFormat format, std::ostream& out);

}  // namespace study
