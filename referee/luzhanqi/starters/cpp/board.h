// The board as we see it, and our legal moves. Our side is rows 1 to 6, whichever seat we have.
#pragma once

#include <compare>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

// The other ranks are '2' to '9', the field marshal.
inline constexpr char kFlag = 'F', kLandmine = 'L', kBomb = 'B', kEngineer = '1';

struct Square {
  int column;  // 0 to 4, for A to E.
  int row;     // 1 to 12.

  static Square parse(const std::string& name);
  std::string name() const;

  bool is_camp() const;
  bool is_headquarters() const;
  bool is_on_railroad() const;
  std::vector<Square> neighbours() const;

  auto operator<=>(const Square&) const = default;
};

struct Move {
  Square start;
  Square end;
};

using Ranks = std::map<Square, char>;

struct Board {
  explicit Board(const Ranks& setup);

  void show_flag(Square square);
  // Follows either side's move. The outcome is the mover's: move, win, loss or tie.
  void apply(Move move, const std::string& outcome);
  std::vector<Move> legal_moves() const;

  Ranks ours;
  std::set<Square> theirs;
  std::optional<Square> their_flag;  // Known once their field marshal has fallen.
};
