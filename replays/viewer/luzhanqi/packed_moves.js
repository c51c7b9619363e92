// Restores the moves of a game that a run's page holds: see referee/luzhanqi/view/packed_moves.cpp.

/** @import { Luzhanqi, Ply } from "viewer/luzhanqi/model.js" */
/** @import { Step } from "viewer/shell/model.js" */

/**
 * @typedef {object} Packed
 * @property {{ ply: Ply, falls: boolean[], step: Step }[]} [move_patterns]
 * @property {number[]} [move_kinds] Each move's pattern.
 * @property {(number | null)[]} [move_times] In microseconds.
 * @property {string} [move_paths]
 */

const FIRST_SQUARE = "?".charCodeAt(0);
const [FROM_MARK, TO_MARK] = "\b\f";

/** @param {Luzhanqi & Packed} game */
export function restoreMoves(game) {
  const { move_patterns: patterns, move_kinds: kinds = [], move_times: times = [] } = game;
  if (patterns === undefined) return;
  const paths = game.move_paths?.split(" ") ?? [];
  const standing = new Map(game.plies[0].places?.map(([piece, square]) => [square, piece]));
  const moves = kinds.map((kind, index) => {
    const pattern = patterns[kind];
    const path = [...paths[index]].map((mark) => mark.charCodeAt(0) - FIRST_SQUARE);
    const ends = [path[0], path[path.length - 1]];
    const pieces = ends.flatMap((square) => standing.get(square) ?? []);
    /** @type {[number, number | null][]} */
    const places = pieces.map((piece, role) => [piece, pattern.falls[role] ? null : ends[1]]);
    for (const square of ends) standing.delete(square);
    for (const [piece, square] of places) if (square !== null) standing.set(square, piece);
    const ply = { ...pattern.ply, path, piece: pieces[0], places };
    if (pieces.length > 1) ply.target = pieces[1];

    const messages = pattern.step.messages.map((message) => {
      const [from, to] = ends.map((square) => game.board.squares[square].names[message.seat - 1]);
      return { ...message, text: message.text.replaceAll(FROM_MARK, from).replaceAll(TO_MARK, to) };
    });
    const step = { ...pattern.step, messages };
    const time = times[index];
    if (time !== null) step.ms = time / 1000;
    return { ply, step };
  });
  game.plies = [game.plies[0], ...moves.map(({ ply }) => ply), ...game.plies.slice(1)];
  game.steps = [game.steps[0], ...moves.map(({ step }) => step), ...game.steps.slice(1)];
}
