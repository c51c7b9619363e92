// A game in words, for the person in one seat. It says nothing that the seat does not know.
#pragma once

#include <string>

#include "player/luzhanqi/analyst.h"

namespace luzhanqi {

// `before` is the seat's knowledge before the result, and `after` with it. Each text ends its line.
[[nodiscard]] std::string describe_result(const MoveResult& result, const Knowledge& before,
                                          const Knowledge& after);
[[nodiscard]] std::string describe_fallen(const Knowledge& knowledge);
[[nodiscard]] std::string describe_legal_moves(const Knowledge& knowledge);
[[nodiscard]] std::string describe_odds(const Analyst& analyst, Square square);

}  // namespace luzhanqi
