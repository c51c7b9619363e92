"""All of the player's choices. Start here, and prove each change with `referee compare`."""

import random

from board import Board, Move, Square

# From row 1, our back row, to row 6. A dot is a camp, which starts empty.
SETUP = ["LFL23", "1L123", "4.3.4", "B5.5B", "6.1.6", "78927"]


def choose_setup() -> dict[Square, str]:
    mirrored = random.random() < 0.5
    return {
        Square(column, row): rank
        for row, ranks in enumerate(SETUP, start=1)
        for column, rank in enumerate(ranks[::-1] if mirrored else ranks)
        if rank != "."
    }


def choose_move(board: Board, seconds: float) -> Move | None:
    """None if we have no move. A slower choice must end well within `seconds`."""
    return max(board.legal_moves(), key=lambda move: score(board, move), default=None)


def score(board: Board, move: Move) -> float:
    """Likes to advance and to attack. It knows nothing yet of ranks, or of defence."""
    if move.end == board.their_flag:
        return 1000
    advance = 1 if move.end.row > move.start.row else 0
    attack = 1 if move.end in board.theirs else 0
    return advance + attack + random.uniform(0, 4)
