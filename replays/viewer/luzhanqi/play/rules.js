// The rules in words, for a newcomer. Whatever differs between rule sets comes from the server.
import { openDialog } from "viewer/luzhanqi/play/widgets.js";
import { nameOfRules, say } from "viewer/luzhanqi/play/words.js";
import { markOf, nameOfRank } from "viewer/luzhanqi/words.js";
import { html } from "viewer/shell/dom.js";
import { capitalised } from "viewer/shell/widgets.js";

/** @import { Luzhanqi } from "viewer/luzhanqi/model.js" */
/** @import { Rules } from "viewer/luzhanqi/play/model.js" */
/** @import { Child } from "viewer/shell/dom.js" */

/** @typedef {Luzhanqi["ranks"]} Ranks */

export const AIM = say(
  "Take the enemy's flag, by attacking it with any piece. You never see the enemy's ranks: you work them out from how its pieces move and fight.",
);

const SIGNS = { win: "✓", flag: "✓", loss: "✕", tie: "=" };

/**
 * @param {string} title
 * @param {...Child} content A string is a paragraph.
 */
function section(title, ...content) {
  const parts = content.map((part) => (typeof part === "string" ? html("p", {}, part) : part));
  return html("section", {}, html("h3", {}, title), ...parts);
}

/** @param {Ranks[number]} rank */
function chip(rank) {
  return html("span", { class: "chip seat-1", title: capitalised(nameOfRank(rank)) }, markOf(rank));
}

/**
 * @param {Rules} rules
 * @param {Ranks} ranks
 */
function army({ counts }, ranks) {
  const rows = ranks.map((rank, index) =>
    html(
      "li",
      {},
      chip(rank),
      capitalised(nameOfRank(rank)),
      html("span", { class: "quiet" }, `× ${counts[index]}`),
    ),
  );
  return html("ul", { class: "army" }, ...rows.reverse());
}

/**
 * @param {Rules} rules
 * @param {Ranks} ranks
 */
function fightTable({ fights }, ranks) {
  const rows = fights.map(
    (outcomes, attacker) =>
      outcomes.length > 0 &&
      html(
        "tr",
        {},
        html("th", { scope: "row" }, chip(ranks[attacker])),
        ...outcomes.map((outcome) => html("td", { class: outcome }, SIGNS[outcome])).reverse(),
      ),
  );
  const heads = ranks.map((rank) => html("th", { scope: "col", class: "defender" }, chip(rank)));
  return html(
    "table",
    { class: "fights" },
    html("caption", {}, say("The row attacks the column: ✓ it wins, ✕ it falls, = both fall.")),
    html("tr", {}, html("td"), ...heads.reverse()),
    ...rows.reverse(),
  );
}

/**
 * @param {Rules} rules
 * @param {Ranks} ranks
 */
function landmines({ fights }, ranks) {
  const mine = ranks.findIndex(({ name }) => name === "landmine");
  return say(
    fights[ranks.length - 1][mine] === "loss"
      ? "An engineer clears a landmine, and a bomb falls with it. Any other attacker falls, and the mine stays."
      : "An engineer clears a landmine. Any other attacker falls, and so does the mine.",
  );
}

/** @param {Rules} rules */
function endings({ repetitions, max_quiet, quiet_limit_loses, deadlock_draws }) {
  const quiet = quiet_limit_loses
    ? say(
        "If {0} moves in a row pass without an attack, whoever made the last of them loses.",
        max_quiet,
      )
    : say("If {0} moves in a row pass without an attack, the game is drawn.", max_quiet);
  return [
    say(
      deadlock_draws
        ? "A player who cannot move loses, unless neither can: that is a draw."
        : "A player who cannot move loses.",
    ),
    max_quiet > 0 && quiet,
    repetitions > 0 &&
      say("If the same position comes up {0} times, the game is drawn.", repetitions),
  ];
}

/**
 * @param {Rules} rules
 * @param {Ranks} ranks
 */
export function showRules(rules, ranks) {
  openDialog(
    "rules",
    `${say("How to play")} · ${nameOfRules(rules)}`,
    section(say("The aim"), AIM),
    section(
      say("Your army"),
      army(rules, ranks),
      say(
        "The flag starts in one of your two headquarters, the landmines in your two back rows, and no bomb in your front row.",
      ),
    ),
    section(
      say("Moving"),
      say(
        "On your turn, move one piece one step along a line. On a railroad, the thick dashed line, it may go straight on as far as the way is clear. Only an engineer may turn corners there.",
      ),
      say(
        "A piece in a camp, one of the green ovals, cannot be attacked. Flags, landmines and any piece in a headquarters never move.",
      ),
    ),
    section(
      say("Fighting"),
      say(
        "Move onto an enemy piece to attack it. The higher rank wins, and equal ranks both fall. A bomb falls together with whatever it meets.",
      ),
      landmines(rules, ranks),
      say("When a field marshal falls, its side's flag is shown."),
      fightTable(rules, ranks),
    ),
    section(say("Other endings"), ...endings(rules)),
    section(
      say("On this page"),
      say(
        "Drag a piece, or tap it and then a square. With a keyboard, go to the board with Tab, then use the arrow keys and Enter. Tap an enemy piece to note what you think it is.",
      ),
    ),
  );
}
