#include "board.h"

#include <algorithm>
#include <cstdlib>

namespace {

// The row as its own side counts it, since the two halves are alike.
int home_row(Square square) { return std::min(square.row, 13 - square.row); }

bool linked(Square a, Square b) {
  const int across = std::abs(a.column - b.column);
  const int along = std::abs(a.row - b.row);
  if (across == 1 && along == 1) return a.is_camp() || b.is_camp();
  const bool mountain = a.row + b.row == 13 && a.column % 2 == 1;
  return across + along == 1 && !mountain;
}

// One link, or along the railroad up to the first piece. Only an engineer turns corners.
std::set<Square> reach(const Board& board, Square start) {
  std::set<Square> reached;
  std::vector<Square> frontier;
  if (start.is_on_railroad()) frontier.push_back(start);
  while (!frontier.empty()) {
    const Square from = frontier.back();
    frontier.pop_back();
    for (const Square to : from.neighbours()) {
      const bool straight = to.column == start.column || to.row == start.row;
      const bool allowed = to.is_on_railroad() && (straight || board.ours.at(start) == kEngineer);
      if (!allowed || !reached.insert(to).second) continue;
      if (!board.ours.contains(to) && !board.theirs.contains(to)) frontier.push_back(to);
    }
  }
  for (const Square square : start.neighbours()) reached.insert(square);
  return reached;
}

void clear(Board& board, Square square) {
  board.ours.erase(square);
  board.theirs.erase(square);
}

}  // namespace

Square Square::parse(const std::string& name) { return {name[0] - 'A', std::stoi(name.substr(1))}; }

std::string Square::name() const { return static_cast<char>('A' + column) + std::to_string(row); }

bool Square::is_camp() const {
  const int home = home_row(*this);
  return column == 2 ? home == 4 : column % 2 == 1 && (home == 3 || home == 5);
}

bool Square::is_headquarters() const { return home_row(*this) == 1 && column % 2 == 1; }

bool Square::is_on_railroad() const {
  const int home = home_row(*this);
  return home == 2 || home == 6 || (home > 1 && (column == 0 || column == 4));
}

std::vector<Square> Square::neighbours() const {
  std::vector<Square> squares;
  for (int x = std::max(column - 1, 0); x <= std::min(column + 1, 4); ++x) {
    for (int y = std::max(row - 1, 1); y <= std::min(row + 1, 12); ++y) {
      if (linked(*this, {x, y})) squares.push_back({x, y});
    }
  }
  return squares;
}

Board::Board(const Ranks& setup) : ours(setup) {
  for (const auto& [square, rank] : setup) theirs.insert({square.column, 13 - square.row});
}

void Board::show_flag(Square square) {
  if (theirs.contains(square)) their_flag = square;
}

void Board::apply(Move move, const std::string& outcome) {
  if (outcome != "loss") clear(*this, move.end);
  if (outcome == "move" || outcome == "win") {
    if (ours.contains(move.start)) {
      ours[move.end] = ours[move.start];
    } else {
      theirs.insert(move.end);
    }
  }
  clear(*this, move.start);
}

std::vector<Move> Board::legal_moves() const {
  std::vector<Move> moves;
  for (const auto& [start, rank] : ours) {
    if (rank == kFlag || rank == kLandmine || start.is_headquarters()) continue;
    for (const Square end : reach(*this, start)) {
      const bool blocked = ours.contains(end) || (theirs.contains(end) && end.is_camp());
      if (!blocked) moves.push_back({start, end});
    }
  }
  return moves;
}
