// The ways from one of the server's screens to another.
import { html } from "viewer/shell/dom.js";
import { icon } from "viewer/shell/widgets.js";
import { say } from "viewer/shell/words.js";

export function homeLink() {
  return html("a", { class: "back", href: "/" }, icon("back"), say("Home"));
}
