// The screen of a game that is being played.
import { describePly } from "viewer/luzhanqi/captions.js";
import {
  aftermath,
  announceEnd,
  confirmResignation,
  headingOfEnd,
} from "viewer/luzhanqi/play/ending.js";
import { createField } from "viewer/luzhanqi/play/field.js";
import { askForGuess, guessBadge } from "viewer/luzhanqi/play/guesses.js";
import { createHistory } from "viewer/luzhanqi/play/history.js";
import { showRules } from "viewer/luzhanqi/play/rules.js";
import { Session } from "viewer/luzhanqi/play/session.js";
import { action, createNotice, dim } from "viewer/luzhanqi/play/widgets.js";
import { nameOfOpponent, nameOfRules, say } from "viewer/luzhanqi/play/words.js";
import { createTray } from "viewer/luzhanqi/trays.js";
import { homeLink } from "viewer/serve/links.js";
import { recall, remember } from "viewer/shell/choices.js";
import { fill, html } from "viewer/shell/dom.js";
import { createHeader } from "viewer/shell/header.js";
import { bringIntoSight } from "viewer/shell/widgets.js";
import { tell } from "viewer/shell/words.js";

/** @import { Advice } from "viewer/luzhanqi/model.js" */
/** @import { Table } from "viewer/luzhanqi/play/model.js" */

// The quiet limit is shown once it is this near.
const WARNED_PLIES = 20;

/**
 * How near the game is to its limit of plies without an attack, if it is near.
 * @param {Table} table
 */
function quietWarning({ game: { steps }, rules }) {
  const lastFight = Math.max(
    0,
    steps.findLastIndex(({ fight }) => fight),
  );
  const left = rules.max_quiet - (steps.length - 1 - lastFight);
  if (rules.max_quiet === 0 || left > WARNED_PLIES) return null;
  const text = rules.quiet_limit_loses
    ? say("Moves left without an attack: {0}. Whoever makes the last one loses.", left)
    : say("Moves left without an attack: {0}. Then the game is drawn.", left);
  return html("p", { class: "warning" }, text);
}

class TableScreen {
  #notice = createNotice();
  #far = html("div");
  #near = html("div");
  #heading = html("h2", { class: "turn" });
  #story = html("div", { class: "story", role: "log" });
  #verdict = html("p", { class: "verdict" });
  #ending = html("div", { class: "ending" });
  #hint = action(say("Hint"), () => this.#askHint());
  #back = action(say("Take back"), () => this.#takeBack());
  #resign = action(say("Resign"), () =>
    confirmResignation(() => this.#act(() => this.#session.resign())),
  );
  #actions = html("div", { class: "actions" }, this.#hint, this.#back, this.#resign);
  #odds = action(say("Show the odds"), () => this.#showOdds(!this.#withOdds));
  #withOdds = false;
  #hasAnnounced;
  #root;
  #session;
  #field;
  #history;

  /**
   * @param {HTMLElement} root
   * @param {Table} table
   */
  constructor(root, table) {
    this.#root = root;
    this.#session = new Session(table, (animate) => this.#draw(animate));
    this.#hasAnnounced = this.#session.isOver;
    this.#history = createHistory(this.#session);
    this.#field = createField(table.game.board, table.seat, {
      targetsOf: (square) => this.#targetsOf(square),
      drop: (from, to, dragged) => this.#move(from, to, dragged),
      picked: (square) =>
        this.#notice.tell(
          this.#targetsOf(square)?.length === 0 &&
            say(
              "That piece has no move. Flags, landmines and pieces in a headquarters never have one.",
            ),
        ),
      tap: (square) => this.#tap(square),
      badge: (square) => this.#badge(square),
    });
    const title = say("You against {0}", nameOfOpponent(table.opponent));
    const rules = action(say("How to play"), () => showRules(table.rules, table.game.ranks));
    root.className = "play";
    fill(
      root,
      createHeader({ title, result: nameOfRules(table.rules), facts: [] }, homeLink()),
      html(
        "main",
        {},
        html("div", {}, this.#far, this.#field.element, this.#near),
        html(
          "div",
          { class: "beside" },
          html(
            "section",
            { class: "panel status" },
            this.#heading,
            this.#actions,
            this.#ending,
            this.#notice.element,
            this.#verdict,
            this.#story,
          ),
          this.#history.element,
          html("div", { class: "actions" }, rules, this.#odds),
        ),
      ),
    );
  }

  start() {
    this.#showOdds(recall("odds") === "1");
    const { table, last } = this.#session;
    if (table.phase === "yours" && last < table.given + 2)
      this.#notice.tell(
        say(
          "Drag one of your pieces, or tap it and then a square. Tap an enemy piece to note a guess.",
        ),
      );
    this.#notice.attempt(() => this.#session.awaitTurn());
  }

  /** @param {boolean} withOdds */
  #showOdds(withOdds) {
    this.#withOdds = withOdds;
    this.#odds.ariaPressed = String(withOdds);
    this.#root.classList.toggle("with-odds", withOdds);
    remember("odds", withOdds ? "1" : "");
  }

  /** @param {number} square */
  #targetsOf(square) {
    const { table, canAct, step, last } = this.#session;
    if (!canAct || step < last || this.#field.pieceAt(square)?.seat !== table.seat)
      return undefined;
    return table.moves.flatMap(([from, to]) => (from === square ? to : []));
  }

  /** @param {number} square */
  #badge(square) {
    const { guesses, game } = this.#session.table;
    const piece = this.#field.pieceAt(square);
    const rank = guesses.find(([id]) => id === piece?.id)?.[1];
    return (
      piece &&
      !piece.rank &&
      rank !== undefined &&
      guessBadge(game.ranks[rank], piece.odds?.[rank] === 0)
    );
  }

  /** @param {number} square */
  #tap(square) {
    const session = this.#session;
    const piece = this.#field.pieceAt(square);
    if (!piece || piece.rank) return session.go(session.last);
    const place = session.sight.nameOf(session.table.seat, square);
    askForGuess(session.table.game.ranks, piece, place, this.#withOdds, (rank) =>
      this.#notice.attempt(() => session.guess(piece.id, rank)),
    );
  }

  /**
   * @param {() => Promise<unknown>} work
   * @param {string} [lead] Said before the cause of a failure.
   */
  #act(work, lead) {
    this.#notice.tell("");
    fill(this.#verdict);
    return this.#notice.attempt(work, lead);
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {boolean} dragged
   */
  #move(from, to, dragged) {
    const session = this.#session;
    const ply = session.last + 1;
    return this.#act(async () => {
      const rule = await session.move(from, to, dragged);
      if (rule) return this.#notice.tell(say("That will not do: {0}.", tell(rule)), true);
      // Whoever plays on from a game has come to learn what another move is worth.
      if (session.table.given > 0 && ply === session.table.given + 1)
        await session.advise(ply, (advice) => fill(this.#verdict, this.#judged(advice)));
    });
  }

  /** @param {Advice} advice */
  #judged({ best: [best], played = 0 }) {
    const [from, to] = this.#session.sight.endsOf(this.#session.table.seat, best.path);
    return played >= best.value
      ? say(
          "The engine finds nothing better than your move: a win chance of {0}%.",
          Math.round(played),
        )
      : say(
          "Your move had a win chance of {0}%, and {1} to {2} had {3}%.",
          Math.round(played),
          from,
          to,
          Math.round(best.value),
        );
  }

  #takeBack() {
    this.#act(() => this.#session.takeBack(), say("The move cannot be taken back."));
  }

  #askHint() {
    const session = this.#session;
    const ply = session.last + 1;
    bringIntoSight(this.#field.element);
    this.#act(() =>
      session.advise(ply, (advice) => {
        const [{ path, value }] = advice.best;
        session.sight.game.plies[ply].advice = advice;
        session.go(session.last);
        const [from, to] = session.sight.endsOf(session.table.seat, path);
        this.#notice.tell(
          say("Try {0} to {1}: a win chance of {2}%.", from, to, Math.round(value)),
        );
      }),
    );
  }

  /** @param {boolean} animate */
  #draw(animate) {
    const { table, sight, step, last, canAct, isBusy, isOver } = this.#session;
    const { seat } = table;
    this.#field.show(sight, step, animate);
    sight.game.players[seat - 1].name = say("You");
    sight.game.players[2 - seat].name = nameOfOpponent(table.opponent);
    for (const [place, whose] of /** @type {const} */ ([
      [this.#far, 3 - seat],
      [this.#near, seat],
    ])) {
      const tray = createTray(sight);
      tray.show({ step, view: seat }, whose);
      fill(place, tray.element);
    }
    this.#history.show();

    const hasEnded = isOver && !isBusy;
    const recent = [step - 1, step].filter((ply) => ply > 0);
    const sentences = recent.map((ply) => describePly(sight, { step: ply, view: seat }).sentence);
    const lines = [!isOver && quietWarning(table), ...sentences.map((text) => html("p", {}, text))];
    // A screen reader reads out whatever is put there.
    if (lines.map((line) => (line ? line.textContent : "")).join("") !== this.#story.textContent)
      fill(this.#story, ...lines);
    const turn = step < last ? say("An earlier position") : say("Your move");
    fill(
      this.#heading,
      hasEnded ? headingOfEnd(table) : canAct ? turn : say("Waiting for the opponent…"),
    );
    this.#heading.classList.toggle("yours", canAct && step === last);
    dim(this.#hint, !canAct);
    dim(this.#back, !canAct || !table.can_take_back);
    dim(this.#resign, isOver || (!canAct && table.phase !== "theirs"));
    this.#actions.hidden = this.#odds.hidden = hasEnded;
    if (!hasEnded || this.#ending.hasChildNodes()) return;
    fill(this.#ending, ...aftermath(table));
    if (!this.#hasAnnounced) announceEnd(table);
  }
}

/**
 * @param {HTMLElement} root
 * @param {Table} table
 */
export function show(root, table) {
  new TableScreen(root, table).start();
}
