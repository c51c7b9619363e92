// A chart along the game, with a line at the current step; clicking or dragging on it seeks.
import { fill, html, svg } from "viewer/shell/dom.js";

/** @import { Child } from "viewer/shell/dom.js" */

// A finger that scrolls the page over the chart strays sideways by less than this.
const DRAG_PX = 8;

/**
 * Shapes are drawn with x in steps, and y from 0 at the top to 100 at the bottom.
 * @param {string} label
 * @param {number} last The last step.
 * @param {(step: number) => void} seek
 */
export function createChart(label, last, seek) {
  const width = last + 1;
  const plot = svg("svg", {
    viewBox: `-0.5 0 ${width} 100`,
    preserveAspectRatio: "none",
    role: "img",
    "aria-label": label,
  });
  const overlay = html("div", { class: "overlay" });
  const needle = html("div", { class: "needle" });
  const element = html("div", { class: "chart" }, plot, needle, overlay);

  /** @param {MouseEvent} event */
  function point(event) {
    const box = element.getBoundingClientRect();
    seek(Math.floor(((event.clientX - box.left) / box.width) * width));
  }
  /** @type {{ x: number, dragging: boolean } | null} */
  let press = null;
  element.addEventListener("pointerdown", (event) => {
    if (event.target instanceof HTMLButtonElement) return;
    element.setPointerCapture(event.pointerId);
    press = { x: event.clientX, dragging: false };
  });
  element.addEventListener("pointermove", (event) => {
    if (!press || !element.hasPointerCapture(event.pointerId)) return;
    press.dragging ||= Math.abs(event.clientX - press.x) > DRAG_PX;
    if (press.dragging) point(event);
  });
  element.addEventListener("click", (event) => {
    if (!(event.target instanceof HTMLButtonElement)) point(event);
  });

  const across = (/** @type {number} */ step) => `${((step + 0.5) / width) * 100}%`;
  return {
    element,
    /** A step's place as a CSS length, for what goes in the overlay. */
    across,
    /**
     * @param {Child[]} shapes
     * @param {Child[]} labels HTML, which keeps its shape as the chart stretches.
     */
    draw(shapes, labels) {
      fill(plot, ...shapes);
      fill(overlay, ...labels);
    },
    /** @param {number} step */
    show(step) {
      needle.style.transform = `translateX(${across(step)})`;
    },
  };
}

/**
 * A level line across a chart.
 * @param {number} y
 * @param {number} last
 * @param {string} name Its class.
 */
export function rule(y, last, name) {
  return svg("path", { class: name, d: `M-0.5 ${y}H${last + 0.5}` });
}
