// Player 1's win chance along the game: a line for each seat, as that seat could judge it.
import { say } from "viewer/luzhanqi/words.js";
import { createChart, rule } from "viewer/shell/chart.js";
import { html, svg } from "viewer/shell/dom.js";
import { seatClass } from "viewer/shell/widgets.js";

/** @import { Sight } from "viewer/luzhanqi/sight.js" */
/** @import { Moment } from "viewer/shell/model.js" */

// A certain win stops short of the edge, where its dot would be cut in half.
const REACH = 0.88;

/**
 * The height of a seat's win chance: the seat's own side is where it wins.
 * @param {number} seat
 * @param {number} chance
 */
function heightOf(seat, chance) {
  return 50 + (seat === 1 ? 50 - chance : chance - 50) * REACH;
}

/**
 * @param {Sight} sight
 * @param {(to: Partial<Moment>) => void} go
 * @param {(ply: number) => void} openMistake
 */
export function createChanceChart(sight, go, openMistake) {
  const { steps } = sight.game;
  const last = steps.length - 1;
  const chart = createChart(say("Win chance"), last, (step) => go({ step }));

  /**
   * @param {number} seat
   * @param {number} view
   * @param {number} until The last ply whose choice is known.
   */
  function line(seat, view, until) {
    const points = steps.flatMap((step, ply) => {
      const advice = ply <= until && step.seat === seat && sight.advice({ step: ply, view });
      return advice ? [{ x: ply - 1, y: heightOf(seat, advice.chance) }] : [];
    });
    if (points.length === 0) return null;
    const course = points.map(({ x, y }) => `${x} ${y}`).join("L");
    return svg(
      "g",
      { class: `chance ${seatClass(seat)}` },
      svg("path", { class: "area", d: `M${points[0].x} 50L${course}V50z` }),
      svg("path", { d: `M${course}` }),
    );
  }

  /**
   * @param {number} view
   * @param {number} until The last ply whose choice is known.
   * @param {number[]} mistakes The plies to mark.
   */
  function draw(view, until, mistakes) {
    const dots = mistakes.map((ply) => {
      const advice = sight.advice({ step: ply, view });
      const { seat } = steps[ply];
      if (!advice?.judgement) return null;
      const label = say("{0} at ply {1}", say(advice.judgement.name), ply);
      const style = `left:${chart.across(ply - 1)};top:${heightOf(seat, advice.chance)}%`;
      return html("button", {
        class: `dot ${seatClass(seat)}`,
        style,
        title: label,
        "aria-label": label,
        click: () => openMistake(ply),
      });
    });
    const ends = [
      html("span", { class: "end" }, say("Player {0} wins", 1)),
      html("span", { class: "end low" }, say("Player {0} wins", 2)),
    ];
    chart.draw(
      [rule(50, last, "even"), line(1, view, until), line(2, view, until)],
      [...ends, ...dots],
    );
  }

  return { element: chart.element, draw, show: chart.show };
}
