// The screen before a game: arranging an army, and choosing the opponent, the rules and the seat.
import { createField } from "viewer/luzhanqi/play/field.js";
import { AIM, showRules } from "viewer/luzhanqi/play/rules.js";
import { action, choices, createNotice, dim } from "viewer/luzhanqi/play/widgets.js";
import { nameOfOpponent, nameOfRules, say } from "viewer/luzhanqi/play/words.js";
import { Sight } from "viewer/luzhanqi/sight.js";
import { get, post } from "viewer/serve/api.js";
import { homeLink } from "viewer/serve/links.js";
import { recall, remember } from "viewer/shell/choices.js";
import { fill, html } from "viewer/shell/dom.js";
import { createHeader } from "viewer/shell/header.js";
import { panel } from "viewer/shell/widgets.js";
import { tell } from "viewer/shell/words.js";

/** @import { Lobby } from "viewer/luzhanqi/play/model.js" */
/** @import { Phrase } from "viewer/shell/words.js" */

// Enough of a wrong file for the server to say what is wrong with it.
const MOST_FILE_BYTES = 1024;

const LEVELS = [
  say("Moves at random: for learning how the pieces move."),
  say("Grabs what it can, and plans nothing."),
  say("The engine's first thought, with no search."),
  say("The engine, with a short search."),
  say("The engine, with a long search."),
];

/**
 * The army of the last game, if there was one.
 * @param {Lobby} lobby
 */
function firstArmy({ army, allowed }) {
  const kept = (recall("army") ?? "").split("-").map(Number);
  const isWhole = String(kept.toSorted()) === String(army.toSorted());
  return isWhole && kept.every((rank, slot) => allowed[slot][rank]) ? kept : army;
}

/**
 * The board on which the army is arranged.
 * @param {Lobby} lobby
 * @param {ReturnType<typeof createNotice>} notice
 */
function createArranger(lobby, notice) {
  const element = html("div");
  let army = firstArmy(lobby);
  let draw = () => {};

  /** @param {Promise<{ army?: number[], rule: Phrase }>} asked */
  function adopt(asked) {
    return notice.attempt(async () => {
      const answer = await asked;
      if (!answer.army) return notice.tell(say("That will not do: {0}.", tell(answer.rule)), true);
      army = answer.army;
      remember("army", army.join("-"));
      notice.tell("");
      draw();
    });
  }

  /** @param {number} seat */
  function sit(seat) {
    const game = lobby.games[seat - 1];
    const own = game.pieces.flatMap((piece, id) => (piece.seat === seat ? id : []));
    const sight = new Sight(game);
    const homes = own.map((id) => Number(sight.piece({ step: 0, view: seat }, id).square));
    const field = createField(game.board, seat, {
      swaps: true,
      picked: () => notice.tell(""),
      targetsOf(square) {
        const slot = homes.indexOf(square);
        const fits = (/** @type {number} */ other) =>
          other !== slot && lobby.allowed[other][army[slot]] && lobby.allowed[slot][army[other]];
        return slot < 0 ? undefined : homes.filter((_, other) => fits(other));
      },
      async drop(from, to) {
        const [one, other] = [homes.indexOf(from), homes.indexOf(to)];
        if (other < 0)
          return notice.tell(
            say("Swap it with another of your pieces. The camps start empty."),
            true,
          );
        await adopt(
          post("/play/army", { army: army.with(one, army[other]).with(other, army[one]) }),
        );
      },
    });
    draw = () => {
      own.forEach((id, slot) => (game.pieces[id].rank = army[slot]));
      field.show(new Sight(game), 0);
    };
    draw();
    fill(element, field.element);
  }

  return { element, sit, adopt, army: () => army };
}

/** @param {ReturnType<typeof createArranger>} arranger */
function armyTools({ adopt }) {
  const file = html("input", { type: "file", accept: ".jql", hidden: true });
  file.addEventListener("change", async () => {
    const start = await file.files?.[0]?.slice(0, MOST_FILE_BYTES).arrayBuffer();
    file.value = "";
    if (start) adopt(post("/play/jql", { bytes: String.fromCharCode(...new Uint8Array(start)) }));
  });
  return html(
    "div",
    { class: "actions" },
    action(say("Shuffle"), () => adopt(get("/play/shuffle"))),
    action(say("Load a .jql file"), () => file.click()),
    file,
  );
}

/** @param {Lobby} lobby */
function unfinished({ tables }) {
  const links = tables.map(({ id, opponent, plies }) =>
    html(
      "a",
      { href: `/play?id=${id}` },
      nameOfOpponent(opponent),
      html("span", { class: "quiet" }, say("Ply {0}", plies)),
    ),
  );
  return links.length > 0 && panel("unfinished", say("Go back to a game"), ...links);
}

/**
 * @param {HTMLElement} root
 * @param {Lobby} lobby
 */
export function show(root, lobby) {
  const { opponents } = lobby;
  const notice = createNotice();
  const arranger = createArranger(lobby, notice);
  // Whoever named a program on the command line has come to play it.
  const program = opponents.findIndex(({ level }) => !level);
  const lastTime = opponents.findIndex(({ name }) => name === recall("opponent"));
  const chosen = {
    opponent: program >= 0 ? program : lastTime >= 0 ? lastTime : 1,
    rules: 0,
    seat: 1,
  };

  const about = html("p", { class: "quiet" });
  /** @param {number} index */
  function chooseOpponent(index) {
    const { level } = opponents[index];
    chosen.opponent = index;
    fill(
      about,
      level
        ? say("Level {0}: {1}", level, LEVELS[level - 1])
        : say("A player that was named on the command line."),
    );
  }

  const start = action(
    say("Start the game"),
    async () => {
      dim(start, true);
      remember("opponent", opponents[chosen.opponent].name);
      await notice.attempt(async () => {
        const { id } = await post("/play/start", { ...chosen, army: arranger.army() });
        location.assign(`/play?id=${id}`);
      }, say("The game cannot start."));
      dim(start, false);
    },
    "primary",
  );

  const title = say("Play Luzhanqi");
  root.className = "play lobby";
  fill(
    root,
    createHeader({ title, result: "", facts: [] }, homeLink()),
    html(
      "main",
      {},
      arranger.element,
      html(
        "div",
        { class: "beside" },
        unfinished(lobby),
        panel(
          "aim",
          say("The aim"),
          html("p", {}, AIM),
          html(
            "div",
            { class: "actions" },
            action(say("How to play"), () =>
              showRules(lobby.rules[chosen.rules], lobby.games[0].ranks),
            ),
          ),
        ),
        panel(
          "arranging",
          say("Your army"),
          html(
            "p",
            {},
            say(
              "Hide your flag and guard it. Drag a piece onto another, or tap the two, to swap them.",
            ),
          ),
          armyTools(arranger),
          notice.element,
        ),
        panel(
          "terms",
          say("Opponent"),
          choices(
            say("Opponent"),
            opponents.map(({ level, name }) => String(level ?? name)),
            chosen.opponent,
            chooseOpponent,
          ),
          about,
          html("h2", {}, say("Rules")),
          choices(say("Rules"), lobby.rules.map(nameOfRules), 0, (index) => (chosen.rules = index)),
          html("h2", {}, say("First move")),
          choices(say("First move"), [say("You"), say("Opponent")], 0, (index) =>
            arranger.sit((chosen.seat = index + 1)),
          ),
        ),
        html("div", { class: "actions go" }, start),
      ),
    ),
  );
  chooseOpponent(chosen.opponent);
  arranger.sit(chosen.seat);
  if (lobby.gone)
    notice.tell(
      say(
        "That game is no longer being played. If any move was made, its replay is on the home page, and you can play on from there.",
      ),
      true,
    );
}
