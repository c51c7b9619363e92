// The ways from one of the server's screens to another.
import { backToRun } from "viewer/run/state.js";
import { html } from "viewer/shell/dom.js";
import { icon } from "viewer/shell/widgets.js";
import { say } from "viewer/shell/words.js";

/** From one of a run's games, the way home is through the run. */
export function homeLink() {
  const query = new URLSearchParams(location.search);
  if (location.pathname === "/game" && query.has("game"))
    return backToRun(`/run?path=${encodeURIComponent(query.get("path") ?? "")}`);
  return html("a", { class: "back", href: "/" }, icon("back"), say("Home"));
}
