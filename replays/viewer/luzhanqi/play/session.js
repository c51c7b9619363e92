// One game as the browser follows it: what the server last said, and which step is on show.
import { Sight } from "viewer/luzhanqi/sight.js";
import { get, listen, post } from "viewer/serve/api.js";

/** @import { Advice } from "viewer/luzhanqi/model.js" */
/** @import { Finding, Table } from "viewer/luzhanqi/play/model.js" */
/** @import { Moment } from "viewer/shell/model.js" */
/** @import { Phrase } from "viewer/shell/words.js" */

// A reply may come at once, and would hide what came of the person's own move.
const PAUSE_MS = { move: 350, fight: 900 };

/** Every rank, with the board still turned to the person's seat. */
class OpenSight extends Sight {
  /**
   * @param {Moment} moment
   * @param {number} id
   */
  piece({ step }, id) {
    return super.piece({ step, view: 0 }, id);
  }
}

/** @param {Table} table */
function sightOf({ game, phase, seat }) {
  if (phase === "over") return new OpenSight(game);
  // The turn to come has a step too, for the sign of who is to move and for the arrows of a hint.
  return new Sight({
    ...game,
    steps: [...game.steps, { seat: phase === "yours" ? seat : 3 - seat, messages: [] }],
    plies: [...game.plies, { outcome: "move" }],
  });
}

export class Session {
  /** Whether a request, or the showing of its answer, is under way. */
  isBusy = false;
  #query = `?id=${encodeURIComponent(new URLSearchParams(location.search).get("id") ?? "")}`;
  #advising = new AbortController();
  #changed;

  /**
   * @param {Table} table
   * @param {(animate: boolean) => void} changed
   */
  constructor(table, changed) {
    this.table = table;
    this.sight = sightOf(table);
    this.step = this.last;
    this.#changed = changed;
  }

  get last() {
    return this.table.game.steps.length - 1;
  }

  get isOver() {
    return this.table.phase === "over" || this.table.phase === "failed";
  }

  get canAct() {
    return this.table.phase === "yours" && !this.isBusy;
  }

  /** @param {number} step */
  go(step) {
    if (this.isBusy && this.step < this.last) return;
    const animate = step === this.step + 1 && step <= this.last;
    this.step = Math.max(0, Math.min(step, this.last));
    this.#changed(animate);
  }

  /**
   * Follows the game until it is the person's turn again, or over.
   * @param {() => Promise<Table | { rule: Phrase }>} ask
   * @returns {Promise<Phrase | undefined>} The rule that forbade it, if one did.
   */
  async #follow(ask, animate = true) {
    this.isBusy = true;
    this.#changed(false);
    try {
      const answer = await ask().catch(async (error) => {
        // Another tab may have moved.
        await this.#adopt(await get(`/play/state${this.#query}`), false);
        throw error;
      });
      if ("rule" in answer) return answer.rule;
      await this.#adopt(answer, animate);
      while (this.table.phase === "theirs") {
        const [table] = await Promise.all([get(`/play/state${this.#query}`), this.#pause()]);
        await this.#adopt(table, true);
      }
    } finally {
      this.isBusy = false;
      this.#changed(false);
    }
  }

  #pause() {
    const ms = this.table.game.steps[this.step].fight ? PAUSE_MS.fight : PAUSE_MS.move;
    return new Promise((resolve) => setTimeout(resolve, ms));
  }

  /**
   * Shows the new plies one at a time.
   * @param {Table} table
   * @param {boolean} animate For the first of them.
   */
  async #adopt(table, animate) {
    const known = this.last;
    this.#advising.abort();
    this.table = table;
    this.sight = sightOf(table);
    this.step = Math.min(known + 1, this.last);
    this.#changed(animate && this.step > known);
    while (this.step < this.last || (this.isOver && animate)) {
      await this.#pause();
      if (this.step === this.last) break;
      this.step += 1;
      this.#changed(true);
    }
  }

  awaitTurn() {
    return this.#follow(async () => this.table, false);
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {boolean} dragged
   */
  move(from, to, dragged) {
    return this.#follow(
      () => post(`/play/move${this.#query}`, { plies: this.last, from, to }),
      !dragged,
    );
  }

  takeBack() {
    return this.#follow(() => post(`/play/back${this.#query}`, { plies: this.last }), false);
  }

  /** While the opponent thinks, the wait for its move brings the end too. */
  resign() {
    const ask = () => post(`/play/resign${this.#query}`, {});
    return this.isBusy && this.table.phase === "theirs" ? ask() : this.#follow(ask, false);
  }

  /**
   * @param {number} piece
   * @param {number | null} rank
   */
  async guess(piece, rank) {
    await post(`/play/guess${this.#query}`, { piece, rank });
    this.table.guesses = this.table.guesses.filter(([id]) => id !== piece);
    if (rank !== null) this.table.guesses.push([piece, rank]);
    this.#changed(false);
  }

  /**
   * Hears the engine's advice on one of the person's plies as it deepens, until the game moves on.
   * @param {number} ply
   * @param {(advice: Advice) => void} hear
   */
  advise(ply, hear) {
    this.#advising.abort();
    this.#advising = new AbortController();
    const hearAll = (/** @type {Finding} */ { plies }) =>
      plies.forEach(({ advice }) => hear(advice));
    return listen(`/play/hint${this.#query}&ply=${ply}`, hearAll, this.#advising.signal);
  }
}
