// The engine's panels: the win chance, its preferred moves, and the biggest mistakes.
import { createChanceChart } from "viewer/luzhanqi/chance_chart.js";
import { fill, html } from "viewer/shell/dom.js";
import { meter, panel, seatChip } from "viewer/shell/widgets.js";

/** @import { Sight } from "viewer/luzhanqi/sight.js" */
/** @import { Moment } from "viewer/shell/model.js" */

/**
 * The choice that the seat to move faces.
 * @param {Sight} sight
 * @param {Moment} moment
 */
function drawChoice(sight, { step, view }) {
  const seat = sight.game.steps[step + 1]?.seat;
  const advice = sight.advice({ step: step + 1, view });
  if (!advice) {
    const secret = seat !== undefined && view !== 0 && view !== seat;
    return [
      html(
        "p",
        { class: "quiet" },
        secret
          ? `Player ${seat} is to move, on knowledge that player ${view} lacks.`
          : "The game is over.",
      ),
    ];
  }
  const nameOf = (/** @type {number[]} */ path) => sight.endsOf(view, path).join(" – ");
  const { path } = sight.game.plies[step + 1];
  const played = path && nameOf(path);
  const moves = advice.best.map((move) => ({ name: nameOf(move.path), value: move.value }));
  if (played && advice.played !== undefined && !moves.some(({ name }) => name === played))
    moves.push({ name: played, value: advice.played });
  const rows = moves.map(({ name, value }) =>
    html(
      "li",
      { class: name === played && (advice.judgement ? "played poor" : "played") },
      html("span", {}, name),
      html("span", { class: "tag" }, name === played && `played ${advice.judgement?.mark ?? ""}`),
      meter(value / 100),
      html("span", {}, `${Math.round(value)}%`),
    ),
  );
  return [
    html("p", {}, seatChip(seat), " to move. Its win chance after:"),
    html("ol", {}, ...rows),
  ];
}

/**
 * @param {Sight} sight
 * @param {number} view
 * @param {(to: Partial<Moment>) => void} go
 */
function drawMistakes(sight, view, go) {
  const rows = (sight.game.analysis?.mistakes ?? []).flatMap((ply) => {
    const { judgement, best, played } = sight.advice({ step: ply, view }) ?? {};
    const { path } = sight.game.plies[ply];
    const { seat } = sight.game.steps[ply];
    if (!judgement || !best || played === undefined || !path) return [];
    return html(
      "button",
      {
        "data-step": ply - 1,
        title: "See what the player knew before this move",
        click: () => go({ step: ply - 1, view: seat }),
      },
      seatChip(seat),
      html("span", { class: "quiet" }, `Ply ${ply}`),
      html(
        "span",
        {},
        sight.endsOf(view, path).join(" – "),
        " ",
        html("span", { class: "mark" }, judgement.mark),
      ),
      html("span", {}, `${Math.round(best[0].value)}% → ${Math.round(played)}%`),
    );
  });
  return rows.length > 0
    ? rows
    : [html("p", { class: "quiet" }, "The engine finds no clear mistake.")];
}

/**
 * @param {Sight} sight
 * @param {(to: Partial<Moment>) => void} go
 */
export function createAnalysis(sight, go) {
  const chart = createChanceChart(sight, go);
  const choice = html("div", { class: "choice" });
  const mistakes = html("div");
  let drawnView = -1;

  /** @param {Moment} moment */
  function show(moment) {
    if (moment.view !== drawnView) {
      drawnView = moment.view;
      chart.draw(moment.view);
      fill(mistakes, ...drawMistakes(sight, moment.view, go));
    }
    chart.show(moment.step);
    fill(choice, ...drawChoice(sight, moment));
    for (const row of mistakes.children)
      row.classList.toggle("current", row.getAttribute("data-step") === String(moment.step));
  }

  return {
    panels: [
      panel("engine", "Win chance, on what each player knew", chart.element, choice),
      panel("mistakes", "Biggest mistakes", mistakes),
    ],
    show,
  };
}
