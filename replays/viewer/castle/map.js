// The map of all floors, with the choice of what to zoom in on.
import { drawBuilding } from "viewer/castle/floors.js";
import { createKey, GLYPHS } from "viewer/castle/glyphs.js";
import { drawContents, drawTrails } from "viewer/castle/marks.js";
import { OUTSIDE } from "viewer/castle/model.js";
import { CELL, Plan, viewBox } from "viewer/castle/plan.js";
import { fill, html, svg } from "viewer/shell/dom.js";

/** @import { Castle } from "viewer/castle/model.js" */
/** @import { Sight } from "viewer/castle/sight.js" */

/**
 * The rooms from which a seat has gone outside.
 * @param {number[]} trail
 */
function roomsLeft(trail) {
  return new Set(trail.filter((_, index) => trail[index + 1] === OUTSIDE));
}

/**
 * @param {Castle} game
 * @param {(room: number) => void} point Told of the room under the pointer, or -1.
 */
export function createMap(game, point) {
  const plan = new Plan(game.rooms);
  const fights = game.steps.flatMap((turn, step) => (turn.fight ? [step] : []));
  const [below, trails, above, contents] = [svg("g"), svg("g"), svg("g"), svg("g")];
  const outline = svg("path", { class: "pointed" });
  const drawing = svg(
    "svg",
    { role: "img", "aria-label": "Map of the castle" },
    below,
    trails,
    above,
    outline,
    contents,
  );
  const floors = [...plan.floors];
  const zoom = html(
    "select",
    { "aria-label": "Zoom", change: frame },
    html("option", {}, "Whole castle"),
    html("option", {}, "Follow the player"),
    ...(floors.length > 1 ? floors.map(([floor]) => html("option", {}, `Floor ${floor}`)) : []),
  );
  const status = html("span", { class: "round" });
  let followed = 0;
  let drawn = "";

  function frame() {
    const box =
      [plan.whole, plan.around(followed)][zoom.selectedIndex] ?? floors[zoom.selectedIndex - 2][1];
    drawing.setAttribute("viewBox", viewBox(box));
  }

  /** @param {MouseEvent} event */
  function pointAt(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      drawing.getScreenCTM()?.inverse(),
    );
    point(
      plan.centres.findIndex((at) => Math.max(Math.abs(at[0] - x), Math.abs(at[1] - y)) < CELL / 2),
    );
  }
  drawing.addEventListener("mousemove", pointAt);
  drawing.addEventListener("mouseleave", () => point(-1));

  /**
   * @param {Sight} sight
   * @param {number} focus The room where the action is, or none if negative.
   */
  function show(sight, focus) {
    const { step, view } = sight.moment;
    const left = roomsLeft(sight.trails.get(view) ?? []);
    const knowledge = view ? `${view} ${sight.explored.size} ${left.size}` : "all";
    if (knowledge !== drawn) {
      drawn = knowledge;
      const building = drawBuilding(
        plan,
        (room) => sight.knows(room),
        (room) => !view || left.has(room),
      );
      fill(below, ...building.below);
      fill(above, ...building.above);
    }
    fill(trails, ...drawTrails(sight, plan));
    fill(contents, ...drawContents(sight, plan, fights));
    fill(
      status,
      html("b", {}, `Round ${game.steps[step].round}`),
      ` ${sight.explored.size}${view ? "" : ` of ${game.rooms.length}`} explored`,
    );
    if (focus >= 0) followed = focus;
    frame();
  }

  return {
    element: html(
      "div",
      { class: "panel castle" },
      html("div", { class: "bar" }, status, zoom),
      drawing,
      createKey(),
    ),
    show,
    /** @param {number} room */
    outline: (room) =>
      outline.setAttribute("d", room < 0 ? "" : `M${plan.centres[room].join(" ")}${GLYPHS.room}`),
  };
}
