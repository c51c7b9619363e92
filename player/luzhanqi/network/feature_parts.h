// The codes that describe a whole position, one piece and one move.
#pragma once

#include "player/luzhanqi/network/features.h"
#include "player/luzhanqi/network/survey.h"

namespace luzhanqi {

void describe_overview(const Survey& survey, CodeWriter& out);
void describe_piece(const Survey& survey, Square square, int side, CodeWriter& out);
// `reach` is the straight reach from the destination once the piece has left its square.
void describe_move(const Survey& survey, Move move, Bitboard reach, CodeWriter& out);

}  // namespace luzhanqi
