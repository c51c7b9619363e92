"""The board as we see it, and our legal moves. Our side is rows 1 to 6, whichever seat we have."""

from __future__ import annotations

from typing import NamedTuple

# The other ranks are "2" to "9", the field marshal.
FLAG, LANDMINE, BOMB, ENGINEER = "F", "L", "B", "1"


class Square(NamedTuple):
    column: int  # 0 to 4, for A to E
    row: int  # 1 to 12

    @staticmethod
    def parse(name: str) -> Square:
        return Square("ABCDE".index(name[0]), int(name[1:]))

    def __str__(self) -> str:
        return f"{'ABCDE'[self.column]}{self.row}"


class Move(NamedTuple):
    start: Square
    end: Square


SQUARES = [Square(column, row) for row in range(1, 13) for column in range(5)]
CAMPS = {Square.parse(name) for name in "B3 D3 C4 B5 D5 B8 D8 C9 B10 D10".split()}
HEADQUARTERS = {Square.parse(name) for name in "B1 D1 B12 D12".split()}
RAILROAD = {s for s in SQUARES if s.row in (2, 6, 7, 11) or (s.column in (0, 4) and 1 < s.row < 12)}


def linked(a: Square, b: Square) -> bool:
    across, along = abs(a.column - b.column), abs(a.row - b.row)
    if across == along == 1:
        return a in CAMPS or b in CAMPS
    mountain = {a.row, b.row} == {6, 7} and a.column in (1, 3)
    return across + along == 1 and not mountain


NEIGHBOURS = {a: [b for b in SQUARES if linked(a, b)] for a in SQUARES}


class Board:
    def __init__(self, setup: dict[Square, str]) -> None:
        self.ours = dict(setup)  # The rank on each square that we hold
        self.theirs = {square for square in SQUARES if square.row > 6 and square not in CAMPS}
        self.their_flag: Square | None = None  # Known once their field marshal has fallen

    def show_flag(self, square: Square) -> None:
        if square in self.theirs:
            self.their_flag = square

    def apply(self, move: Move, outcome: str) -> None:
        """Follows either side's move. The outcome is the mover's: move, win, loss or tie."""
        rank = self.ours.get(move.start)
        self._clear(move.start)
        if outcome != "loss":
            self._clear(move.end)
        if outcome in ("move", "win"):
            if rank:
                self.ours[move.end] = rank
            else:
                self.theirs.add(move.end)

    def legal_moves(self) -> list[Move]:
        return [
            Move(start, end)
            for start, rank in self.ours.items()
            if rank not in (FLAG, LANDMINE) and start not in HEADQUARTERS
            for end in sorted(self._reach(start))
            if end not in self.ours and not (end in self.theirs and end in CAMPS)
        ]

    def _reach(self, start: Square) -> set[Square]:
        """One link, or along the railroad up to the first piece. Only an engineer turns corners."""
        reached = {start}
        frontier = [start] if start in RAILROAD else []
        while frontier:
            for square in NEIGHBOURS[frontier.pop()]:
                straight = square.column == start.column or square.row == start.row
                allowed = square in RAILROAD and (straight or self.ours[start] == ENGINEER)
                if allowed and square not in reached:
                    reached.add(square)
                    if square not in self.ours and square not in self.theirs:
                        frontier.append(square)
        return reached.union(NEIGHBOURS[start])

    def _clear(self, square: Square) -> None:
        self.ours.pop(square, None)
        self.theirs.discard(square)
