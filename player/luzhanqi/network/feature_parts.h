// The codes that describe a whole position, one piece and one move.
#pragma once

#include "player/luzhanqi/network/features.h"
#include "player/luzhanqi/network/survey.h"

namespace luzhanqi {

// `best` has the best that either side can expect of any one fight.
void describe_overview(const Survey& survey, Eight best, CodeWriter& out);
// Returns the best that either side can expect of a fight with this piece.
Eight describe_piece(const Survey& survey, Square square, int side, CodeWriter& out);
// `reach` is the straight reach from the destination once the piece has left its square.
void describe_move(const Survey& survey, Move move, Bitboard reach, CodeWriter& out);

}  // namespace luzhanqi
