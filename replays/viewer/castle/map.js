// The map of all floors, with the choice of what to zoom in on.
import { drawBuilding } from "viewer/castle/floors.js";
import { createKey, GLYPHS } from "viewer/castle/glyphs.js";
import { drawContents, drawTrails, pointOf } from "viewer/castle/marks.js";
import { CELL, Plan, viewBox } from "viewer/castle/plan.js";
import { say } from "viewer/castle/words.js";
import { fill, html, svg } from "viewer/shell/dom.js";

/** @import { Castle } from "viewer/castle/model.js" */
/** @import { Sight } from "viewer/castle/sight.js" */

/**
 * What can be zoomed in on, as values and labels.
 * @param {Sight} sight
 * @param {Plan} plan
 */
function zoomChoices({ game, seats, moment }, plan) {
  const rescuer =
    moment.view === 0 && game.players[(game.steps.at(-1)?.seat ?? 0) - 1]?.outcome === "won"
      ? game.steps.at(-1)?.seat
      : 0;
  const floors = plan.floors.size > 1 ? [...plan.floors.keys()] : [];
  return [
    ["whole", say("Whole castle")],
    ...(seats.length > 1 ? [["mover", say("Follow whoever moves")]] : []),
    ...seats.map((seat) => [
      `seat ${seat}`,
      say(seat === rescuer ? "Follow player {0}, the rescuer" : "Follow player {0}", seat),
    ]),
    ...floors.map((floor) => [`floor ${floor}`, say("Floor {0}", floor)]),
  ];
}

/**
 * Leaves alone what is the same, since a large castle's paths are slow to paint again.
 * @param {Element} layer
 * @param {Element[]} shapes
 */
function redraw(layer, shapes) {
  const old = [...layer.children];
  for (const [index, shape] of shapes.entries()) {
    if (index >= old.length) layer.append(shape);
    else if (!old[index].isEqualNode(shape)) old[index].replaceWith(shape);
  }
  for (const shape of old.slice(shapes.length)) shape.remove();
}

/**
 * @param {Sight} sight The first to be shown.
 * @param {(room: number) => void} point Told of the room under the pointer, or -1.
 */
export function createMap(sight, point) {
  const { game } = sight;
  let plan = new Plan(game.rooms, game.rooms);
  const fights = game.steps.flatMap((turn, step) => (turn.fight ? [step] : []));
  const [below, trails, above, contents] = [svg("g"), svg("g"), svg("g"), svg("g")];
  const outline = svg("path", { class: "pointed" });
  const drawing = svg(
    "svg",
    { role: "img", "aria-label": say("Map of the castle") },
    below,
    trails,
    above,
    outline,
    contents,
  );
  let chosen = "whole";
  const zoom = html("select", { "aria-label": say("Zoom"), change: () => zoomTo(zoom.value) });
  const status = html("span", { class: "round" });
  let drawn = "";

  /** @param {string} choice One that the viewpoint lacks stands for the whole castle. */
  function zoomTo(choice) {
    zoom.value = chosen = choice;
    if (zoom.selectedIndex < 0) zoom.selectedIndex = 0;
    const [kind, number] = zoom.value.split(" ");
    const seat = kind === "mover" ? game.steps[sight.moment.step].seat || 1 : Number(number);
    const box =
      kind === "whole" || kind === "floor"
        ? (plan.floors.get(Number(number)) ?? plan.whole)
        : plan.around(pointOf(sight, plan, seat));
    const frame = viewBox(box);
    if (drawing.getAttribute("viewBox") !== frame) drawing.setAttribute("viewBox", frame);
  }

  /** @param {MouseEvent} event */
  function pointAt(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      drawing.getScreenCTM()?.inverse(),
    );
    const isUnder = (/** @type {number[]} */ at) =>
      Math.max(Math.abs(at[0] - x), Math.abs(at[1] - y)) < CELL / 2;
    point(sight.rooms().find((room) => isUnder(plan.centres[room])) ?? -1);
  }
  drawing.addEventListener("mousemove", pointAt);
  drawing.addEventListener("mouseleave", () => point(-1));

  /** @param {Sight} now */
  function show(now) {
    sight = now;
    const { step, view } = sight.moment;
    const knowledge = view ? `${view} ${sight.explored.size} ${sight.exitsTaken.size}` : "all";
    if (knowledge !== drawn) {
      drawn = knowledge;
      plan = new Plan(
        game.rooms,
        sight.rooms().map((room) => game.rooms[room]),
      );
      fill(
        zoom,
        ...zoomChoices(sight, plan).map(([value, label]) => html("option", { value }, label)),
      );
      const building = drawBuilding(plan, sight);
      fill(below, ...building.below);
      fill(above, ...building.above);
    }
    redraw(trails, drawTrails(sight, plan));
    redraw(contents, drawContents(sight, plan, fights));
    fill(
      status,
      html("b", {}, say("Round {0}", game.steps[step].round)),
      " ",
      view
        ? say("{0} explored", sight.explored.size)
        : say("{0} of {1} explored", sight.explored.size, game.rooms.length),
    );
    zoomTo(chosen);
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
    follow: (/** @type {number} */ seat) => zoomTo(`seat ${seat}`),
    /** @param {number} room */
    outline: (room) =>
      outline.setAttribute("d", room < 0 ? "" : `M${plan.centres[room].join(" ")}${GLYPHS.room}`),
  };
}
