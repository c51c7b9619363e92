"""What the referee says, and what we can answer."""

from __future__ import annotations

import sys
from dataclasses import dataclass
from xml.etree.ElementTree import Element, fromstring

ENTER = "<enter></enter>"
DROP = "<drop></drop>"
GRASP_FROG = "<grasp><frog></frog></grasp>"


def go(direction: str) -> str:
    return f"<exit>{direction}</exit>"


def read_message() -> Element | None:
    """None at the end of the input. A message may have any layout, and need not end a line."""
    text = ""
    while not text.endswith(("</room>", "</outside>", "<outside/>", "</gameover>")):
        character = sys.stdin.read(1)
        if not character:
            return None
        text += character
    return fromstring(text.strip())


def texts(message: Element, tag: str) -> list[str]:
    """Sorted, since the referee shuffles them."""
    return sorted(" ".join((element.text or "").split()) for element in message.iter(tag))


@dataclass
class Room:
    look: str  # What never changes about it. Two rooms may look alike.
    exits: list[str]
    has_frog: bool

    @staticmethod
    def parse(message: Element) -> Room:
        exits = texts(message, "exit")
        look = "|".join(texts(message, "purpose") + texts(message, "characteristic") + exits)
        return Room(look, exits, has_frog=bool(texts(message, "frog")))
