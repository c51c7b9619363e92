// The server's home page: what there is to play, and the runs and games under its folder.
import { CHINESE } from "viewer/home/chinese.js";
import { createLabels } from "viewer/home/labels.js";
import { poll } from "viewer/home/polling.js";
import { CHINESE as RUN_CHINESE } from "viewer/run/chinese.js";
import { patch } from "viewer/run/patch.js";
import { State } from "viewer/run/state.js";
import { get } from "viewer/serve/api.js";
import { fill, html } from "viewer/shell/dom.js";
import { createHeader } from "viewer/shell/header.js";
import { commandLine, panel } from "viewer/shell/widgets.js";
import { addChinese, isChinese, say, tell } from "viewer/shell/words.js";

/** @import { Home, Item, Label } from "viewer/home/model.js" */

addChinese({ ...RUN_CHINESE, ...CHINESE });

const FIRST_ITEMS = 20;
const dates = new Intl.DateTimeFormat(isChinese ? "zh-CN" : undefined, {
  dateStyle: "medium",
  timeStyle: "short",
});

/**
 * @param {Item} item
 * @param {Label} label
 */
function drawItem({ path, run, modified }, { title, result, facts = [], live, error } = {}) {
  const notes = [title && path, ...facts.map(tell), dates.format(modified)].filter(Boolean);
  const content = [
    html("strong", {}, title ? tell(title) : path),
    live && html("span", { class: "live" }, say("live")),
    error
      ? html("p", { class: "damaged" }, say("Cannot be read:"), " ", html("code", {}, error))
      : html("p", {}, result ? tell(result) : "…"),
    html("p", { class: "quiet" }, notes.join(" · ")),
  ];
  const href = `${run ? "/run" : "/game"}?${new URLSearchParams({ path })}`;
  return html("li", {}, error ? html("div", {}, ...content) : html("a", { href }, ...content));
}

function drawWelcome() {
  return panel(
    "",
    say("Nothing here yet"),
    html(
      "p",
      {},
      say("Runs and replays under this folder appear here, also while they are played."),
    ),
    commandLine("referee --help"),
  );
}

/**
 * @param {HTMLElement} root
 * @param {Home} home
 */
export async function show(root, home) {
  if (isChinese) await Promise.all(home.stages.map((stage) => import(`viewer/${stage}/stage.js`)));
  const state = new State({ back: null, linkTo: () => "" }, draw);
  const labels = createLabels(draw);
  const lists = html("div");
  const search = html("input", {
    type: "search",
    value: state.get("find"),
    placeholder: say("Find by file or folder name"),
    "aria-label": say("Find by file or folder name"),
    input: () => state.set({ find: search.value }),
  });

  /**
   * @param {"runs" | "replays"} name
   * @param {string} title
   */
  function drawList(name, title) {
    const all = home.items.filter(
      (item) => item.run === (name === "runs") && !labels.of(item)?.other,
    );
    const words = state.get("find").toLowerCase().split(/\s+/);
    const found = all.filter(({ path }) =>
      words.every((word) => path.toLowerCase().includes(word)),
    );
    const [shown, more] = state.unfolded(name, found, FIRST_ITEMS);
    labels.fetch(shown);
    const items = shown.map((item) => drawItem(item, labels.of(item) ?? {}));
    const list =
      items.length > 0
        ? html("ul", {}, ...items)
        : html("p", { class: "quiet" }, say("None found."));
    return all.length > 0 && panel(name, title, list, more);
  }

  function draw() {
    const panels = [drawList("runs", say("Runs")), drawList("replays", say("Games"))];
    search.hidden = !panels.some(Boolean);
    const cut =
      home.searched !== undefined &&
      say(
        "Only the first {0} files were searched. Serve a smaller folder to see all.",
        home.searched,
      );
    patch(
      lists,
      html(
        "div",
        { class: "lists" },
        ...panels,
        search.hidden && drawWelcome(),
        cut && html("p", { class: "panel warning" }, cut),
      ),
    );
  }

  const links = home.links.map(({ label, address }) => html("a", { href: address }, say(label)));
  const alert = poll(2000, async () => {
    home = await get("/home/news");
    draw();
  });
  const main = html("main", {}, alert, html("nav", {}, ...links, search), lists);
  root.className = "home";
  fill(
    root,
    createHeader({ title: say("Games in {0}", home.folder), result: "", facts: [] }, null),
    main,
  );
  draw();
  state.attend(main);
}
