// Why a move is refused.
#pragma once

#include <cstdint>
#include <string>

#include "sim/luzhanqi/notation.h"

namespace luzhanqi {

// In the order in which the rules are tried.
enum class MoveFault : std::uint8_t {
  Malformed,
  FromHeadquarters,
  NoPiece,
  EnemyPiece,
  Immovable,
  OntoOwnPiece,
  OntoOccupiedCamp,
  NoWay,
};

// The rule that was broken, for the player's author.
[[nodiscard]] inline std::string explanation_of(MoveFault fault,
                                                const Notation& notation = kCourseNotation) {
  switch (fault) {
    case MoveFault::Malformed:
      return "a move is two squares from A1 to E12 in parentheses, such as (A6 A7)";
    case MoveFault::FromHeadquarters:
      return "a piece in a headquarters never moves";
    case MoveFault::NoPiece:
      return "there is no piece on the starting square";
    case MoveFault::EnemyPiece:
      return "the piece on the starting square is the opponent's";
    case MoveFault::Immovable:
      return "flags and landmines never move";
    case MoveFault::OntoOwnPiece:
      return "a move cannot end on one of the mover's own pieces";
    case MoveFault::OntoOccupiedCamp:
      return "a piece in a camp cannot be attacked";
    case MoveFault::NoWay:
      break;
  }
  return "a piece moves along one link, or straight along railroad over empty squares, and only "
         "an engineer turns corners; " +
         notation.name(Square(1, 5)) + " and " + notation.name(Square(3, 5)) +
         " have no link to row " + notation.row_name(7);
}

}  // namespace luzhanqi
