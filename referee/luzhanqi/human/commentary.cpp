#include "referee/luzhanqi/human/commentary.h"

#include <bit>
#include <cmath>

namespace luzhanqi {
namespace {

std::optional<Rank> known_rank(const Knowledge& knowledge, Piece piece) {
  const RankSet ranks = knowledge.possible_ranks(piece);
  if (!std::has_single_bit(ranks)) return std::nullopt;
  return kRanks[std::countr_zero(ranks)];
}

std::string piece_called(const Knowledge& knowledge, Piece piece) {
  const auto rank = known_rank(knowledge, piece);
  return (side_of(piece) == kNear ? "your " : "their ") +
         std::string(rank ? name_of(*rank) : "piece");
}

}  // namespace

std::string describe_result(const MoveResult& result, const Knowledge& before,
                            const Knowledge& after) {
  const Arrangement& pieces = before.arrangement();
  const std::string mover = piece_called(after, pieces.piece_at(result.move.from));
  const std::string start =
      "Ply " + std::to_string(after.plies()) + ", " + to_string(result.move) + ": ";
  if (result.outcome == Outcome::Move) return start + mover + " moves.\n";
  const char* end = result.outcome == Outcome::Tie    ? ", and both fall.\n"
                    : result.outcome == Outcome::Loss ? ", and loses.\n"
                                                      : ", and wins.\n";
  return start + mover + " attacks " + piece_called(after, pieces.piece_at(result.move.to)) + end;
}

std::string describe_fallen(const Knowledge& knowledge) {
  std::array<std::string, 2> fallen;
  for (Piece piece = 0; piece < kPieces; ++piece) {
    if (knowledge.arrangement().is_alive(piece)) continue;
    const auto rank = known_rank(knowledge, piece);
    fallen[side_of(piece)] += {' ', rank ? symbol_of(*rank) : '?'};
  }
  return (fallen[kNear].empty() ? "" : "You have lost:" + fallen[kNear] + "\n") +
         (fallen[kFar].empty() ? "" : "They have lost:" + fallen[kFar] + "\n");
}

std::string describe_legal_moves(const Knowledge& knowledge) {
  std::string text;
  std::optional<Square> from;
  for (const Move move : knowledge.legal_moves()) {
    if (move.from != from) {
      text += (from ? "\n  " : "  ") + to_string(move.from) + ", " +
              std::string(name_of(knowledge.own_rank_at(move.from))) + ":";
    }
    from = move.from;
    text += " " + to_string(move.to);
  }
  return text + "\n";
}

std::string describe_odds(const Analyst& analyst, Square square) {
  const Knowledge& knowledge = analyst.knowledge();
  const Piece piece = knowledge.arrangement().piece_at(square);
  if (piece == kNoPiece) return to_string(square) + " is empty.\n";
  if (known_rank(knowledge, piece))
    return to_string(square) + " is " + piece_called(knowledge, piece) + ".\n";
  const RankOdds odds = analyst.odds()[slot_of(piece)];
  std::string text;
  for (const Rank rank : kRanks) {
    if (!contains(knowledge.possible_ranks(piece), rank)) continue;
    const long percent = std::lround(odds[index_of(rank)] * 100);
    text += std::string("  ") + symbol_of(rank) + " " + std::string(name_of(rank)) + ": " +
            (percent == 0     ? "<1"
             : percent == 100 ? ">99"
                              : std::to_string(percent)) +
            "%\n";
  }
  return text;
}

}  // namespace luzhanqi
