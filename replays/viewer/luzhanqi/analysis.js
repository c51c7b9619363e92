// The engine's panels: the win chance, its preferred moves, and the biggest mistakes.
import { createChanceChart } from "viewer/luzhanqi/chance_chart.js";
import { say, weave } from "viewer/luzhanqi/words.js";
import { fill, html } from "viewer/shell/dom.js";
import { knowsEnd, knowsSeat } from "viewer/shell/knowledge.js";
import { meter, panel, seatChip } from "viewer/shell/widgets.js";

/** @import { Look } from "viewer/luzhanqi/model.js" */
/** @import { Sight } from "viewer/luzhanqi/sight.js" */
/** @import { Moment } from "viewer/shell/model.js" */

/**
 * The choice that the seat to move faces.
 * @param {Sight} sight
 * @param {Look} look
 */
function drawChoice(sight, { step, view, hindsight }) {
  const seat = sight.game.steps[step + 1]?.seat;
  const advice = sight.advice({ step: step + 1, view });
  if (!advice) {
    const secret = seat !== undefined && !knowsSeat(view, seat);
    return [
      html(
        "p",
        { class: "quiet" },
        secret
          ? say("Player {0} is to move, on knowledge that player {1} lacks.", seat, view)
          : say(seat === undefined ? "The game is over." : "Not analysed yet."),
      ),
    ];
  }
  const nameOf = (/** @type {number[]} */ path) => sight.endsOf(view, path).join(" – ");
  const { path } = sight.game.plies[step + 1];
  const played = hindsight && path && nameOf(path);
  const moves = advice.best.map((move) => ({ name: nameOf(move.path), value: move.value }));
  if (played && advice.played !== undefined && !moves.some(({ name }) => name === played))
    moves.push({ name: played, value: advice.played });
  const rows = moves.map(({ name, value }) =>
    html(
      "li",
      { class: name === played && (advice.judgement ? "played poor" : "played") },
      html("span", {}, name),
      html(
        "span",
        { class: "tag" },
        name === played && `${say("played")} ${advice.judgement?.mark ?? ""}`,
      ),
      meter(value / 100),
      html("span", {}, `${Math.round(value)}%`),
    ),
  );
  return [
    html("p", {}, ...weave("{0} to move. Its win chance after:", seatChip(seat))),
    html("ol", {}, ...rows),
  ];
}

/**
 * @param {Sight} sight
 * @param {number} view Whose mistakes.
 * @param {number} frame The viewpoint whose coordinates the board has.
 * @param {(ply: number) => void} open
 */
function drawMistakes(sight, view, frame, open) {
  const rows = (sight.game.analysis?.mistakes ?? []).flatMap((ply) => {
    const { judgement, best, played } = sight.advice({ step: ply, view }) ?? {};
    const { path } = sight.game.plies[ply];
    const { seat } = sight.game.steps[ply];
    if (!judgement || !best || played === undefined || !path) return [];
    return html(
      "button",
      {
        "data-step": ply - 1,
        title: say("See what the player knew before this move"),
        click: () => open(ply),
      },
      seatChip(seat),
      html("span", { class: "quiet" }, say("Ply {0}", ply)),
      html(
        "span",
        {},
        sight.endsOf(frame, path).join(" – "),
        " ",
        html("span", { class: "mark" }, judgement.mark),
      ),
      html("span", {}, `${Math.round(best[0].value)}% → ${Math.round(played)}%`),
    );
  });
  return rows.length > 0
    ? rows
    : [html("p", { class: "quiet" }, say("The engine finds no clear mistake."))];
}

/**
 * @param {Sight} sight
 * @param {(to: Partial<Moment>) => void} go
 */
export function createAnalysis(sight, go) {
  const { game } = sight;
  const chart = createChanceChart(sight, go, openMistake);
  const choice = html("div", { class: "choice" });
  const mistakes = html("div");
  /**
   * A seat's view knows nothing of later moves, unless the reader is reviewing the mistakes. Then
   * the list stays as it was in the viewpoint `of`, for as long as the viewpoint is `from`.
   * @type {{ of: number, from: number } | null}
   */
  let review = null;
  let shown = { step: 0, view: 0 };
  let drawn = "";
  let drawnAnalysis = game.analysis;

  /** @param {number} ply */
  function openMistake(ply) {
    const { seat } = game.steps[ply];
    review = { of: review?.of ?? shown.view, from: seat };
    go({ step: ply - 1, view: seat });
  }

  function startReview() {
    review = { of: shown.view, from: shown.view };
    go(shown);
    mistakes.querySelector("button")?.focus();
  }

  /**
   * @param {Moment} moment
   * @returns {Look}
   */
  function look(moment) {
    if (moment.view !== review?.from) review = null;
    return { ...moment, hindsight: review !== null || knowsEnd(game, moment) };
  }

  /** @param {Look} now */
  function show(now) {
    shown = now;
    const whose = review?.of ?? now.view;
    const until = now.hindsight ? game.steps.length : now.step + 1;
    if (
      drawn !== `${whose} ${now.view} ${until} ${now.hindsight}` ||
      drawnAnalysis !== game.analysis
    ) {
      drawnAnalysis = game.analysis;
      drawn = `${whose} ${now.view} ${until} ${now.hindsight}`;
      const hadFocus = mistakes.contains(document.activeElement);
      const offer = html(
        "button",
        { class: "review", click: startReview },
        say("Review the whole game"),
      );
      chart.draw(whose, until, now.hindsight ? (game.analysis?.mistakes ?? []) : []);
      fill(
        mistakes,
        ...(now.hindsight ? drawMistakes(sight, whose, now.view, openMistake) : [offer]),
      );
      const current = mistakes.querySelector(`[data-step="${now.step}"]`);
      if (hadFocus && current instanceof HTMLElement) current.focus({ preventScroll: true });
    }
    chart.show(now.step);
    fill(choice, ...drawChoice(sight, now));
    for (const row of mistakes.children)
      row.classList.toggle("current", row.getAttribute("data-step") === String(now.step));
  }

  return {
    panels: [
      panel("engine", say("Win chance, on what each player knew"), chart.element, choice),
      panel("mistakes", say("Biggest mistakes"), mistakes),
    ],
    look,
    show,
  };
}
