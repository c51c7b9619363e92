// A ply in words.
import { markOf, say } from "viewer/luzhanqi/words.js";

/** @import { Sight } from "viewer/luzhanqi/sight.js" */
/** @import { Caption, Moment } from "viewer/shell/model.js" */

/** @type {Record<string, { note: string, clause: string }>} */
const FIGHTS = {
  win: { note: say("beats"), clause: say("and wins") },
  loss: { note: say("loses to"), clause: say("and loses") },
  tie: { note: say("falls with"), clause: say("and both fall") },
  flag: { note: say("takes"), clause: say("and takes it") },
};

/**
 * Some squares in the viewpoint's coordinates, and in those of the seat's own logs if they differ.
 * @param {Sight} sight
 * @param {number} view
 * @param {number} seat
 * @param {number[]} squares
 * @param {(names: string[]) => string} join
 */
function inBothFrames(sight, view, seat, squares, join) {
  const [seen, own] = [view, seat].map((frame) =>
    join(squares.map((square) => sight.nameOf(frame, square))),
  );
  return seen === own ? seen : say("{0} ({1} in its own coordinates)", seen, own);
}

/**
 * @param {Sight} sight
 * @param {Moment} moment
 */
function describeSetups(sight, moment) {
  const refusals = [1, 2].flatMap((seat) => {
    const squares = sight
      .refused(moment)
      .flatMap(([owner, square]) => (owner === seat ? square : []));
    if (squares.length === 0) return [];
    const where = inBothFrames(sight, moment.view, seat, squares, (names) => names.join(", "));
    return say("Player {0}'s set-up is illegal at {1}.", seat, where);
  });
  if (refusals.length > 0) return refusals.join(" ");
  return say(
    sight.game.faults.some(({ step }) => step === 0)
      ? "No move was made."
      : "The armies are set up. Point at a piece to see what its opponent can tell of it.",
  );
}

/**
 * @param {Sight} sight
 * @param {Moment} moment
 * @returns {Caption}
 */
function describeAction(sight, moment) {
  const { outcome, piece, target } = sight.game.plies[moment.step];
  const { seat } = sight.game.steps[moment.step];
  const path = sight.path(moment);
  if (outcome === "setup")
    return { label: say("Set-ups"), note: "", sentence: describeSetups(sight, moment) };
  if (outcome === "resignation")
    return { label: say("Resigns"), note: "", sentence: say("Player {0} resigns.", seat) };
  if (!path)
    return {
      label: say("No move"),
      note: say("forfeits"),
      sentence: say("Player {0} forfeits.", seat),
    };
  const [from, to] = sight.endsOf(moment.view, path);
  if (piece === undefined) {
    const attempt = inBothFrames(sight, moment.view, seat, path, (ends) =>
      say("{0} to {1}", ...ends),
    );
    return {
      label: `${from} – ${to}`,
      note: say("forfeits"),
      sentence: say("Player {0} tries {1}, and forfeits.", seat, attempt),
    };
  }
  const mover = sight.piece(moment, piece).rank;
  const name = say(mover?.name ?? "piece");
  if (target === undefined) {
    return {
      label: `${from} – ${to}`,
      note: mover ? name : "",
      sentence: say("Player {0}'s {1} moves from {2} to {3}.", seat, name, from, to),
    };
  }
  const defender = sight.piece(moment, target).rank;
  const { note, clause } = FIGHTS[outcome];
  return {
    label: `${from} × ${to}`,
    note: `${markOf(mover)} ${note} ${markOf(defender)}`,
    sentence: say(
      "Player {0}'s {1} from {2} attacks the {3} on {4}, {5}.",
      seat,
      name,
      from,
      say(defender?.name ?? "piece"),
      to,
      clause,
    ),
  };
}

/**
 * @param {Sight} sight
 * @param {Moment} moment
 * @returns {Caption}
 */
export function describePly(sight, moment) {
  const { game } = sight;
  const caption = describeAction(sight, moment);
  const sentences = [caption.sentence];
  for (const flag of game.plies[moment.step].flags ?? []) {
    const { seat, square } = sight.piece(moment, flag);
    if (square !== null)
      sentences.push(
        say("Player {0}'s flag is shown on {1}.", seat, sight.nameOf(moment.view, square)),
      );
  }
  const advice = sight.advice(moment);
  if (advice?.judgement) {
    const better = sight.endsOf(moment.view, advice.best[0].path);
    sentences.push(say("{0}: {1} to {2} was better.", say(advice.judgement.name), ...better));
  }
  return { ...caption, sentence: sentences.join(" "), mark: advice?.judgement?.mark };
}
