"""All of the player's choices. Start here, and prove each change with `referee compare`."""

import random
from collections import Counter

from messages import DROP, ENTER, GRASP_FROG, Room, go


class Strategy:
    """Takes the exit that it has taken least. It has no map yet, and reads no notes."""

    def __init__(self) -> None:
        self.room: Room | None = None  # None while we are outside
        self.hands_full = False
        self.uses: Counter[tuple[str, str]] = Counter()  # Of each action, by the room's look

    def arrive(self, room: Room | None) -> None:
        self.room = room
        if room is None:
            self.hands_full = False  # What is carried out stays there.

    def choose(self) -> str:
        if self.room is None:
            return ENTER
        if self.room.has_frog:
            return DROP if self.hands_full else GRASP_FROG
        look = self.room.look
        actions = [go(direction) for direction in self.room.exits]
        # The random part breaks ties, and frees us from circles among rooms that look alike.
        return min(actions, key=lambda action: self.uses[look, action] + random.uniform(0, 1.5))

    def remember(self, action: str) -> None:
        """Hears of every action that we send, also of those that we were given."""
        if action.startswith(("<grasp", "<drop")):
            self.hands_full = action.startswith("<grasp")
        if self.room:
            self.uses[self.room.look, action] += 1
