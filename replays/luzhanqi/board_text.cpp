#include "replays/luzhanqi/board_text.h"

#include <functional>

#include "sim/luzhanqi/tokens.h"

namespace luzhanqi {
namespace {

// A square is three characters wide, and so is the gap to the next.
class BoardDrawing {
 public:
  using SymbolOf = std::function<char(Piece)>;

  BoardDrawing(const Arrangement& pieces, SymbolOf symbol, Seat near, BoardStyle style)
      : pieces_(pieces), symbol_(std::move(symbol)), near_(near), style_(style) {}

  [[nodiscard]] std::string text() const {
    const std::array<std::string, 5> key{"<x> player " + to_string(opponent_of(near_)),
                                         "[x] player " + to_string(near_), "( ) camp",
                                         "{ } headquarters", "═══ railroad"};
    std::string lines;
    for (int row = kRows - 1; row >= 0; --row) {
      const std::string name = style_.notation->row_name(row + 1);
      lines += (name.size() < 2 ? " " : "") + name + " " + squares_line(row);
      if (const std::size_t i = kRows - 1 - row; i < key.size()) lines += "   " + key[i];
      lines.erase(lines.find_last_not_of(' ') + 1);
      lines += row > 0 ? "\n    " + links_line(row) + "\n" : "\n";
    }
    for (const char column : style_.notation->columns) lines.append("     ").push_back(column);
    return lines + '\n';
  }

 private:
  [[nodiscard]] std::string square_text(Square square) const {
    const Piece piece = pieces_.piece_at(square);
    if (piece == kNoPiece) {
      return square.in(kCamps) ? "( )" : square.in(kHeadquarters) ? "{ }" : " · ";
    }
    const bool is_near = side_of(piece) == kNear;
    std::string text{is_near ? '[' : '<', symbol_(piece), is_near ? ']' : '>'};
    if (!style_.colour) return text;
    const bool is_first = is_near == (near_ == Seat::First);
    return (is_first ? "\x1b[1;34m" : "\x1b[1;33m") + text + "\x1b[0m";
  }

  [[nodiscard]] std::string squares_line(int row) const {
    std::string line;
    for (int column = 0; column < kColumns; ++column) {
      const Square square(column, row);
      const bool rail = column > 0 && square.in(rail_links(Square(column - 1, row).bit()));
      const bool rail_on =
          column + 1 < kColumns && Square(column + 1, row).in(rail_links(square.bit()));
      const char* before = column == 0 ? " " : rail ? "═" : "─";
      const char* after = column + 1 == kColumns ? " " : rail_on ? "═" : "─";
      const bool marked = square.in(style_.marked);
      if (column > 0) line += before;
      line += (marked ? "*" : before) + square_text(square) + (marked ? "*" : after);
    }
    return line;
  }

  // Between `row` and the row below it.
  [[nodiscard]] static std::string links_line(int row) {
    std::string line;
    for (int column = 0; column < kColumns; ++column) {
      const Square above(column, row);
      const Square below(column, row - 1);
      if (column > 0) {
        const bool rising = Square(column - 1, row - 1).in(links(above));
        const bool falling = Square(column - 1, row).in(links(below));
        line += rising ? " ╱  " : falling ? " ╲  " : "    ";
      }
      line += below.in(rail_links(above.bit())) ? "║" : below.in(links(above)) ? "│" : " ";
      if (column + 1 < kColumns) line += ' ';
    }
    return " " + line;
  }

  const Arrangement& pieces_;
  SymbolOf symbol_;
  Seat near_;
  BoardStyle style_;
};

}  // namespace

std::string board_text(const Position& position, Seat near, BoardStyle style) {
  const bool turn = near != Seat::First;
  const Arrangement pieces = turn ? position.arrangement().turned() : position.arrangement();
  const auto symbol = [&](Piece piece) {
    return style.notation->symbol(position.rank_of(turn ? turned(piece) : piece));
  };
  return BoardDrawing(pieces, symbol, near, style).text();
}

std::string board_text(const Knowledge& knowledge, BoardStyle style) {
  const Arrangement& pieces = knowledge.arrangement();
  const auto symbol = [&](Piece piece) {
    if (side_of(piece) == kNear) return style.notation->symbol(knowledge.setup()[piece]);
    return knowledge.shown_flag(kFar) == pieces.square_of(piece)
               ? style.notation->symbol(Rank::Flag)
               : '?';
  };
  return BoardDrawing(pieces, symbol, knowledge.seat(), style).text();
}

}  // namespace luzhanqi
