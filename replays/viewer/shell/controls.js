// The buttons, the scrubber and the speed.
import { SPEEDS } from "viewer/shell/cursor.js";
import { fill, html } from "viewer/shell/dom.js";
import { capitalised, icon, iconButton } from "viewer/shell/widgets.js";
import { say } from "viewer/shell/words.js";

/** @import { Cursor } from "viewer/shell/cursor.js" */

/**
 * Not with `disabled`: in some browsers a disabled button that has the focus swallows every key.
 * @param {boolean} useless
 * @param {...HTMLElement} buttons
 */
function disable(useless, ...buttons) {
  for (const button of buttons) button.setAttribute("aria-disabled", String(useless));
}

/**
 * @param {Cursor} cursor
 * @param {string} unit
 */
export function createControls(cursor, unit) {
  const start = iconButton("start", say("Start"), () => cursor.go({ step: 0 }), "Home");
  const lastFight = iconButton(
    "lastFight",
    say("Previous fight"),
    () => cursor.goToFight(-1),
    "Shift F",
  );
  const back = iconButton("back", say("Back"), () => cursor.advance(-1), "←");
  const play = iconButton("play", say("Play|replay"), () => cursor.togglePlay());
  const forward = iconButton("forward", say("Forward"), () => cursor.advance(1), "→");
  const nextFight = iconButton("nextFight", say("Next fight"), () => cursor.goToFight(1), "F");
  const end = iconButton("end", say("End"), () => cursor.go({ step: cursor.last }), "End");
  play.classList.add("primary");
  play.title = `${say("Play or pause")} (${say("Space")})`;

  const scrubber = html("input", {
    type: "range",
    min: 0,
    max: cursor.last,
    "aria-label": capitalised(say(unit)),
  });
  scrubber.addEventListener("input", () => cursor.go({ step: scrubber.valueAsNumber }));
  const speed = html(
    "select",
    { "aria-label": say("Speed"), title: `${say("Speed")} (− +)` },
    ...SPEEDS.map((n) => html("option", {}, say("{0}/s", n))),
  );
  speed.addEventListener("change", () => cursor.setSpeed(speed.selectedIndex));
  const counter = html("span", { class: "counter" });

  const element = html(
    "nav",
    { class: "panel controls", "aria-label": say("Playback") },
    html("div", { class: "buttons" }, start, lastFight, back, play, forward, nextFight, end),
    html("div", { class: "scrubber" }, counter, scrubber, speed),
  );

  function show() {
    const { step } = cursor.moment;
    disable(step === 0, start, back);
    disable(step === cursor.last, end, forward);
    disable(cursor.findFight(-1) === undefined, lastFight);
    disable(cursor.findFight(1) === undefined, nextFight);
    const label = say(cursor.playing ? "Pause" : "Play|replay");
    if (play.getAttribute("aria-label") !== label) {
      play.setAttribute("aria-label", label);
      fill(play, icon(cursor.playing ? "pause" : "play"));
    }
    scrubber.valueAsNumber = step;
    speed.selectedIndex = SPEEDS.indexOf(cursor.speed);
    fill(counter, say("{0} {1} / {2}", capitalised(say(unit)), step, cursor.last));
  }

  return { element, show };
}
