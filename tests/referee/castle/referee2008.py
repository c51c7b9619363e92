"""A stand-in for the course's single-player referee of 2008, with all of its known quirks.

It shares no code with ours. Usage: referee2008.py GAMES COMMAND...
Prints a line for each game, and exits 1 unless the player won them all and then exited with 0.
"""
import os
import random
import re
import subprocess
import sys

STEPS = {"north": (0, -1, 0), "south": (0, 1, 0), "east": (1, 0, 0),
         "west": (-1, 0, 0), "up": (0, 0, 1), "down": (0, 0, -1)}
OPPOSITE = dict(zip(STEPS, ["south", "north", "west", "east", "down", "up"]))
SKILL = {"minion": 1, "peon": 1, "soldier": 3, "prince": 3, "princess": 3, "dragon": 10}
KEYWORDS = {*STEPS, *SKILL, *"""stop enter exit exits grasp drop write assault frog paper treasure
    shield weapon style room outside gameover outcome purpose characteristic character species
    description item""".split()}
TOKEN = re.compile(r'</|[<>=]|"[^"<>]*"|-?\d+|[A-Za-z][A-Za-z0-9]*|\S')
PAPERS = ["Kilroy was here", "nothing to see", "this page is left blank"]
DESCRIPTIONS = "idle tall short old young merry sad thin fat pale".split()
FROG = ("frog", None, "")


class Lost(Exception):
    pass


def element(name, *content, style=None):
    """Every tag and value on a line of its own, and two lines for an empty element."""
    inner = [line for part in content for line in (part if isinstance(part, list) else [part])]
    attribute = "" if style is None else f' style="{style}"'
    return [f"<{name}{attribute}>", *("  " + line for line in inner if line), f"</{name}>"]


def build(rng):
    size = rng.randint(1, 20), rng.randint(1, 20), rng.randint(1, 4)
    cells = [(x, y, z) for x in range(size[0]) for y in range(size[1]) for z in range(size[2])]
    doors = {cell: {} for cell in cells}
    for cell in cells:
        for way, step in STEPS.items():
            if rng.randrange(3):
                continue
            other = tuple(a + b for a, b in zip(cell, step))
            if other in doors:
                doors[cell][way], doors[other][OPPOSITE[way]] = other, cell
            elif not step[2] and None not in doors[cell].values():
                doors[cell][way] = None
    return doors


class Game:
    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.entrances = []
        while not self.entrances:
            self.doors = build(rng)
            self.entrances = [cell for cell, ways in self.doors.items() if None in ways.values()]
        rooms = list(self.entrances)
        seen = {None, *rooms}
        for room in rooms:
            rooms += [other for other in self.doors[room].values() if other not in seen]
            seen.update(self.doors[room].values())
        self.numbers = dict(zip(rooms, rng.sample(range(2048), len(rooms))))
        self.items = {room: self.furniture() for room in rooms}
        self.people = {room: [] for room in rooms}
        for room in rooms:
            if rng.random() < 0.1:
                self.settle(room, rng.choice(["minion", "peon", "soldier", "princess"]))
        for species in "dragon", "prince":
            self.settle(rng.choice(rooms), species)
        self.items[rng.choice(rooms)].append(FROG)
        self.room = rng.choice(rooms)
        self.held = None
        self.moves = self.treasure = self.health = self.notes = 0

    def settle(self, room, species):
        """A resident never moves, and may be listed twice."""
        self.people[room] += [(species, self.rng.choice(DESCRIPTIONS))] * self.rng.choice([1, 1, 1, 2])

    def furniture(self):
        rng = self.rng
        items = [("paper", None, rng.choice(PAPERS))] * (rng.random() < 1 / 5)
        for kind, odds in ("treasure", 10), ("weapon", 10), ("shield", 20):
            items += [(kind, "plain", str(rng.randint(1, 12)))] * (rng.random() < 1 / odds)
        return items

    def prompt(self):
        if self.room is None:
            return element("outside")
        number = self.numbers[self.room]
        traits = [f"shade{number // 4 % 23}", f"smell{number // 92}"]
        ways = list(self.doors[self.room])
        self.rng.shuffle(ways)
        parts = [element("purpose", ["hall", "dining room", "cellar", "attic"][number % 4]),
                 *(element("characteristic", trait) for trait in traits),
                 element("exits", *(element("exit", way) for way in ways))]
        self.rng.shuffle(parts)
        return element(
            "room",
            *parts,
            *(element("character", element("species", species), element("description", description))
              for species, description in self.people[self.room]),
            *(element("item", element(kind, text, style=style))
              for kind, style, text in self.items[self.room]))

    def obey(self, verb, inner):
        """Returns whether the frog is out. The first inappropriate message loses."""
        self.moves += 1
        if (self.room is None) != (verb in ("enter", "stop")) or verb == "stop":
            raise Lost(f"{verb} here")
        if verb == "enter":
            self.room = self.rng.choice(self.entrances)
        elif verb == "exit" and len(inner) == 1 and inner[0] in self.doors[self.room]:
            self.room = self.doors[self.room][inner[0]]
        elif verb == "grasp" and not self.held and item_of(inner) in self.items[self.room]:
            self.held = item_of(inner)
            self.items[self.room].remove(self.held)
        elif verb == "drop" and self.held:
            self.items[self.room].append(self.held)
            self.held = None
        elif verb == "write" and self.held and self.held[0] == "paper":
            self.held = ("paper", None, words_of(inner))
            self.notes += 1
        elif verb == "assault":
            self.fight()
        else:
            raise Lost(f"inappropriate {verb}")
        if self.room is not None or not self.held:
            return False
        deposit, self.held = self.held, None
        self.treasure += int(deposit[2]) if deposit[0] == "treasure" else 0
        return deposit == FROG

    def fight(self):
        self.health -= sum(max(0, SKILL[one] + self.rng.randint(-2, 2)) for one, _ in self.people[self.room])
        if self.health <= -11 or (self.held and self.held[0] == "weapon" and int(self.held[2]) > 10):
            raise Lost("killed")
        self.moves, self.health = self.moves - self.health, 0


def words_of(tokens):
    for token in tokens:
        if token in KEYWORDS or not token[0].isalpha() or len(token) > 3000:
            raise Lost(f"the lexer chokes on {token[:20]}")
    return " ".join(tokens)


def item_of(tokens):
    match tokens:
        case ["<", "frog", ">", "</", "frog", ">"]:
            return FROG
        case ["<", "paper", ">", *words, "</", "paper", ">"]:
            return "paper", None, words_of(words)
        case ["<", kind, "style", "=", style, ">", value, "</", _, ">"] if style[0] == '"':
            return kind, style[1:-1], value
    raise Lost("the lexer chokes on an item")


def read_action(stream):
    tokens = []
    while tokens[-3:] != ["</", *tokens[1:2], ">"]:
        line = stream.readline()
        tokens += TOKEN.findall(line)
        if not line or "/" in tokens or "'" in tokens:
            raise Lost("the lexer chokes on a message")
    return tokens[1], tokens[3:-3]


def play(seed, command):
    game = Game(seed)
    environment = {**os.environ, "PLAY670_SEED": str(seed)}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment,
                          encoding="ascii") as player:
        def send(lines):
            print(*lines, "", sep="\n", file=player.stdin, flush=True)

        try:
            send(game.prompt())
            while not game.obey(*read_action(player.stdout)):
                if game.moves > 50_000:
                    raise Lost("no end in sight")
                send(game.prompt())
            send(element("gameover", element("outcome", f"You won in {game.moves} moves with {game.treasure} treasure.")))
            if player.stdout.read().strip() or player.wait() != 0:
                raise Lost("no clean exit")
        except Lost as loss:
            player.kill()
            print(f"game {seed}: lost: {loss}")
            return False
    print(f"game {seed}: won in {game.moves} moves, with {game.notes} notes")
    return True


if __name__ == "__main__":
    sys.exit(not all([play(seed, sys.argv[2:]) for seed in range(int(sys.argv[1]))]))
