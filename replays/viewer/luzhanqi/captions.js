// A ply in words.

/** @import { Sight } from "viewer/luzhanqi/sight.js" */
/** @import { Caption, Moment } from "viewer/shell/model.js" */

const INVITATION =
  "The armies are set up. Point at a piece to see what its opponent can tell of it.";

/** @type {Record<string, { note: string, clause: string }>} */
const FIGHTS = {
  win: { note: "beats", clause: "and wins" },
  loss: { note: "loses to", clause: "and loses" },
  tie: { note: "falls with", clause: "and both fall" },
  flag: { note: "takes", clause: "and takes it" },
};

/**
 * @param {Sight} sight
 * @param {Moment} moment
 * @returns {Caption}
 */
function describeAction(sight, moment) {
  const { outcome, path, piece, target } = sight.game.plies[moment.step];
  const { seat } = sight.game.steps[moment.step];
  const player = `Player ${seat}`;
  const [from, to] = path ? sight.endsOf(moment.view, path) : [];
  if (outcome === "setup")
    return {
      label: "Set-ups",
      note: "",
      sentence: sight.game.plies.length > 1 ? INVITATION : "No move was made.",
    };
  if (outcome === "resignation")
    return { label: "Resigns", note: "", sentence: `${player} resigns.` };
  if (!path) return { label: "No move", note: "forfeits", sentence: `${player} forfeits.` };
  if (piece === undefined) {
    const [ownFrom, ownTo] = sight.endsOf(seat, path);
    const aside = ownFrom === from ? "" : ` (${ownFrom} to ${ownTo} in its own coordinates)`;
    return {
      label: `${from} – ${to}`,
      note: "forfeits",
      sentence: `${player} tries ${from} to ${to}${aside}, and forfeits.`,
    };
  }
  const mover = sight.piece(moment, piece).rank;
  const subject = `${player}'s ${mover?.name ?? "piece"}`;
  if (target === undefined) {
    return {
      label: `${from} – ${to}`,
      note: mover?.name ?? "",
      sentence: `${subject} moves from ${from} to ${to}.`,
    };
  }
  const defender = sight.piece(moment, target).rank;
  return {
    label: `${from} × ${to}`,
    note: `${mover?.symbol ?? "?"} ${FIGHTS[outcome].note} ${defender?.symbol ?? "?"}`,
    sentence: `${subject} from ${from} attacks the ${defender?.name ?? "piece"} on ${to}, ${FIGHTS[outcome].clause}.`,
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
      sentences.push(`Player ${seat}'s flag is shown on ${sight.nameOf(moment.view, square)}.`);
  }
  const advice = sight.advice(moment);
  if (advice?.judgement) {
    const better = sight.endsOf(moment.view, advice.best[0].path).join(" to ");
    sentences.push(`${advice.judgement.name}: ${better} was better.`);
  }
  return { ...caption, sentence: sentences.join(" "), mark: advice?.judgement?.mark };
}
