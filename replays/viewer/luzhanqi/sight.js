// A moment as one viewpoint sees it. Every rank that is drawn or named passes through here.
import { knowsSeat } from "viewer/shell/knowledge.js";

/** @import { Luzhanqi, Odds } from "viewer/luzhanqi/model.js" */
/** @import { Moment } from "viewer/shell/model.js" */

/**
 * @typedef {object} SeenPiece
 * @property {number} id
 * @property {number} seat
 * @property {number | null} square
 * @property {{ symbol: string, name: string } | undefined} rank Undefined while it is hidden.
 * @property {boolean} deduced The viewpoint has worked the rank out, or been shown it.
 * @property {Odds | undefined} odds The opponent's, unless that is the other seat's secret.
 */

/**
 * Each step's value for each piece, from the changes that `changesOf` gives.
 * @template T
 * @param {Luzhanqi} game
 * @param {(ply: Luzhanqi["plies"][number]) => [number, T][] | undefined} changesOf
 */
function accumulate(game, changesOf) {
  /** @type {T[]} */
  let values = [];
  return game.plies.map((ply) => {
    const changes = changesOf(ply) ?? [];
    if (changes.length > 0) values = [...values];
    for (const [piece, value] of changes) values[piece] = value;
    return values;
  });
}

export class Sight {
  #places;
  #odds;

  /** @param {Luzhanqi} game */
  constructor(game) {
    this.game = game;
    this.#places = accumulate(game, (ply) => ply.places);
    this.#odds = accumulate(game, (ply) => ply.odds);
    /** Who fell at which step, in order. */
    this.falls = game.plies.flatMap((ply, step) =>
      (ply.places ?? []).filter(([, square]) => square === null).map(([id]) => ({ id, step })),
    );
    /** Which flag was shown at which step. */
    this.flags = game.plies.flatMap((ply, step) => (ply.flags ?? []).map((id) => ({ id, step })));
  }

  /**
   * @param {Moment} moment
   * @param {number} id
   * @returns {SeenPiece}
   */
  piece({ step, view }, id) {
    const { seat, rank } = this.game.pieces[id];
    /** @type {Odds | undefined} */
    const odds = view === seat ? undefined : this.#odds[step][id];
    const hidden = !knowsSeat(view, seat);
    const known = this.game.ranks[(hidden ? odds?.indexOf(100) : rank) ?? -1];
    return {
      id,
      seat,
      // Where an illegal set-up has its pieces is its owner's secret.
      square:
        hidden && this.game.plies[0].refused?.some(([owner]) => owner === seat)
          ? null
          : this.#places[step][id],
      rank: known,
      deduced: hidden && known !== undefined,
      odds,
    };
  }

  /**
   * A square's name in the viewpoint's coordinates, which for everything are player 1's.
   * @param {number} view
   * @param {number} square
   */
  nameOf(view, square) {
    return this.game.board.squares[square].names[Math.max(view, 1) - 1];
  }

  /**
   * A move's first and last squares, by name.
   * @param {number} view
   * @param {number[]} path
   */
  endsOf(view, path) {
    return [path[0], path[path.length - 1]].map((square) => this.nameOf(view, square));
  }

  /**
   * The engine's advice on a ply. It rests on the mover's ranks, so the opponent does not get it.
   * @param {Moment} moment
   */
  advice({ step, view }) {
    return knowsSeat(view, this.game.steps[step]?.seat) ? this.game.plies[step]?.advice : undefined;
  }

  /**
   * The squares that a ply passed. Nobody is told of the opponent's illegal attempt.
   * @param {Moment} moment
   */
  path({ step, view }) {
    const { outcome, path } = this.game.plies[step];
    return outcome === "forfeit" && !knowsSeat(view, this.game.steps[step].seat) ? undefined : path;
  }

  /**
   * The squares for which a set-up was refused.
   * @param {Moment} moment
   */
  refused({ step, view }) {
    return (this.game.plies[step].refused ?? []).filter(([seat]) => knowsSeat(view, seat));
  }
}
