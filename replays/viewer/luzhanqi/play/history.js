// The moves so far, and the ways to look back at them.
import { describePly } from "viewer/luzhanqi/captions.js";
import { dim } from "viewer/luzhanqi/play/widgets.js";
import { say } from "viewer/luzhanqi/play/words.js";
import { html } from "viewer/shell/dom.js";
import { createStepList } from "viewer/shell/step_list.js";
import { iconButton } from "viewer/shell/widgets.js";

/** @import { Session } from "viewer/luzhanqi/play/session.js" */

/** @param {Session} session */
export function createHistory(session) {
  // The list keeps this object, whose steps grow. From viewpoint 0 it lists later steps too.
  const game = { ...session.table.game };
  const cursor = { moment: { step: 0, view: 0 } };
  const list = createStepList(
    game,
    { describe: ({ step }) => describePly(session.sight, { step, view: session.table.seat }) },
    cursor,
    (step) => session.go(step),
  );
  /** @type {Record<string, () => void>} */
  const keys = {
    Home: () => session.go(0),
    ArrowLeft: () => session.go(session.step - 1),
    ArrowRight: () => session.go(session.step + 1),
    End: () => session.go(session.last),
  };
  const buttons = [
    iconButton("start", say("Start"), keys.Home, "Home"),
    iconButton("back", say("Back"), keys.ArrowLeft, "←"),
    iconButton("forward", say("Forward"), keys.ArrowRight, "→"),
    iconButton("end", say("End"), keys.End, "End"),
  ];
  addEventListener("keydown", (event) => {
    if (!keys[event.key] || event.altKey || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    keys[event.key]();
  });

  function show() {
    const { step, last, isBusy, table } = session;
    const steps = isBusy ? table.game.steps.slice(0, step + 1) : table.game.steps;
    if (steps !== game.steps) {
      game.steps = steps;
      list.redraw();
    }
    cursor.moment = { step, view: 0 };
    list.show();
    buttons.forEach((button, index) => dim(button, step === (index < 2 ? 0 : last)));
  }

  const element = html(
    "div",
    { class: "panel moves" },
    html("nav", { class: "actions", "aria-label": say("Playback") }, ...buttons),
    list.element,
  );
  return { element, show };
}
