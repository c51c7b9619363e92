#!/usr/bin/env python3
"""A complete CS 4500 Luzhanqi player. It steps along roads at random, forwards if it can."""

import argparse
import os
import random
import re
import sys

ROWS = ["LFL23", "1L123", "4.3.4", "B5.5B", "6.1.6", "78927"]  # Row 1 first; camps are dots.
CAMPS = {"B3", "D3", "C4", "B5", "D5", "B8", "D8", "C9", "B10", "D10"}
HEADQUARTERS = {"B1", "D1", "B12", "D12"}
MOUNTAINS = [{"B6", "B7"}, {"D6", "D7"}]
PLACES = {f"{letter}{y}": (x, y) for x, letter in enumerate("ABCDE") for y in range(1, 13)}
SQUARES = {place: square for square, place in PLACES.items()}

Board = dict[str, str]  # The piece on each occupied square; the opponent's are "?".


def linked(start: str, end: str) -> bool:
    across, along = (abs(a - b) for a, b in zip(PLACES[start], PLACES[end]))
    if across == along == 1:
        return start in CAMPS or end in CAMPS
    return across + along == 1 and {start, end} not in MOUNTAINS


def choose(board: Board) -> str:
    moves = [
        (start, end)
        for start, piece in board.items()
        if piece not in "FL?" and start not in HEADQUARTERS
        for end in PLACES
        if linked(start, end) and (end not in board or (board[end] == "?" and end not in CAMPS))
    ]
    forwards = [(start, end) for start, end in moves if PLACES[end][1] > PLACES[start][1]]
    return "({} {})".format(*random.choice(forwards or moves)) if moves else "forfeit"


def update(board: Board, start: str, end: str, outcome: str) -> None:
    piece = board.pop(start)
    if outcome in ("move", "win"):
        board[end] = piece
    elif outcome == "tie":
        del board[end]


def main() -> None:
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("--go", choices=["1", "2"], required=True)
    parser.add_argument("--time/move", dest="time", required=True)
    options = parser.parse_args()
    if not re.fullmatch(r"\d+(\.\d+)?m?s", options.time):
        parser.error("the time is like 2s, 2.0s, 2000ms or 2000.0ms")

    # `referee ask` and puzzles give a player its set-up and its first moves.
    given = os.environ.get("PLAY4500_MOVES", "").splitlines()
    board = dict(re.findall(r"(\w+) (\w)", os.environ.get("PLAY4500_SETUP", ""))) or {
        SQUARES[x, y]: piece
        for y, row in enumerate(ROWS, 1)
        for x, piece in enumerate(row)
        if piece != "."
    }
    # Without flush=True the message would wait in a buffer, and the game be lost on time.
    print("(" + " ".join(f"({square} {piece})" for square, piece in board.items()) + ")", flush=True)
    board |= {square: "?" for square, (_, y) in PLACES.items() if y > 6 and square not in CAMPS}

    if options.go == "1":
        print(given.pop(0) if given else choose(board), flush=True)
    for line in sys.stdin:
        match line.split():
            case [_, "Victory"]:
                return
            case [start, end, ("1" | "2") as mover, outcome]:
                update(board, start, end, outcome)
                if mover != options.go:
                    print(given.pop(0) if given else choose(board), flush=True)
            case ["F", square]:
                print("a flag is on", square, file=sys.stderr)


if __name__ == "__main__":
    main()
