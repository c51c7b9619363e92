// The screen of a served game: the viewer's page, with analysis on demand and a way to play on.
import { action, createNotice, dim } from "viewer/luzhanqi/play/widgets.js";
import { nameOfOpponent, say } from "viewer/luzhanqi/play/words.js";
import { createStage } from "viewer/luzhanqi/stage.js";
import { get, listen, post } from "viewer/serve/api.js";
import { show as showServed } from "viewer/serve/game.js";
import { addressNumber, writeAddress } from "viewer/shell/address.js";
import { fill, html } from "viewer/shell/dom.js";
import { knowsSeat } from "viewer/shell/knowledge.js";
import { bringIntoSight, meter, panel } from "viewer/shell/widgets.js";

/** @import { Luzhanqi } from "viewer/luzhanqi/model.js" */
/** @import { Finding, Opponent } from "viewer/luzhanqi/play/model.js" */
/** @import { Moment } from "viewer/shell/model.js" */

const REDRAW_MS = 400;

/**
 * Asks for analysis, and puts what comes into the game.
 * @param {Luzhanqi} game
 * @param {() => void} changed
 */
function createAnalyser(game, changed) {
  const notice = createNotice();
  const progress = html("div", { class: "progress" });
  const whole = action("", () => (running ? running.abort() : run("")), "primary");
  const deeper = action(say("Look deeper here"), () => run(`&ply=${moment.step + 1}`));
  /** @type {AbortController | null} */
  let running = null;
  /** @type {Finding | undefined} */
  let latest;
  /** @type {number[]} The nodes behind each ply's advice. */
  const depths = [];
  let isDone = false;
  let moment = { step: 0, view: 0 };

  /** @param {string} which Empty for the whole game. */
  async function run(which) {
    running?.abort();
    const own = (running = new AbortController());
    latest = undefined;
    notice.tell("");
    if (!which) writeAddress({ analyse: 1 });
    show(moment);
    await notice.attempt(async () => {
      await listen(`/play/analysis${location.search}${which}`, hear, own.signal);
      isDone ||= !which && !own.signal.aborted;
    });
    if (running !== own) return;
    running = null;
    if (!isDone) writeAddress({ analyse: "" });
    show(moment);
  }

  /** @param {Finding} finding */
  function hear(finding) {
    latest = finding;
    for (const { ply, nodes, advice } of finding.plies) {
      game.plies[ply].advice = advice;
      depths[ply] = nodes;
    }
    game.analysis = { mistakes: finding.mistakes ?? game.analysis?.mistakes ?? [] };
    changed();
  }

  /** @param {Moment} now */
  function show(now) {
    moment = now;
    const turns = game.steps.length - 1;
    const depth = depths[now.step + 1];
    const nodes = (/** @type {number} */ count) => count.toLocaleString("en");
    fill(whole, say(running ? "Stop" : "Analyse the game"));
    dim(whole, isDone && !running);
    dim(deeper, now.step === turns || !knowsSeat(now.view, game.steps[now.step + 1].seat));
    fill(
      progress,
      running && latest && meter(1 - latest.left / turns),
      running && latest
        ? say("Searching {0} positions a move…", nodes(latest.nodes))
        : depth > 0 && say("This move: {0} positions searched.", nodes(depth)),
    );
  }

  return {
    parts: [html("div", { class: "actions" }, whole, deeper), progress, notice.element],
    run,
    show,
    hasBegun: () => depths.length > 0,
    hasAll: () => Object.keys(depths).length === game.steps.length - 1,
  };
}

/**
 * The way into a game against an opponent, from the position on show.
 * @param {Luzhanqi} game
 */
function createPlayOn(game) {
  const notice = createNotice();
  const opponent = html("select", { "aria-label": say("Opponent") });
  const button = action(say("Try another move"), () =>
    notice.attempt(async () => {
      const { id } = await post(`/play/on${location.search}`, {
        plies,
        opponent: opponent.selectedIndex,
      });
      location.assign(`/play?id=${id}`);
    }, say("The game cannot start.")),
  );
  let plies = 0;
  notice.attempt(async () => {
    /** @type {Opponent[]} */
    const all = await get("/play/opponents");
    fill(
      opponent,
      ...all.map((each) => html("option", {}, say("against {0}", nameOfOpponent(each)))),
    );
    opponent.selectedIndex = all.findLastIndex(({ level }) => level);
  });

  /** @param {Moment} moment */
  function show({ step }) {
    const isAtEnd = step === game.steps.length - 1;
    const isUnfinished = game.players.every(({ outcome }) => !outcome);
    plies = step;
    fill(button, say(isAtEnd && isUnfinished ? "Play on" : "Try another move"));
    dim(button, isAtEnd && !isUnfinished);
  }

  return { parts: [html("div", { class: "actions" }, button, opponent), notice.element], show };
}

/**
 * @param {HTMLElement} root
 * @param {Luzhanqi} game
 */
export function show(root, game) {
  // Only a game that began has odds, and anything to study.
  if (!game.plies[0].odds)
    return void showServed(root, game, (data, go) => ({ ...createStage(data, go), panels: [] }));

  // What is redrawn between a press and its release is never clicked.
  let isPressed = false;
  let timer = 0;
  addEventListener("pointerdown", () => (isPressed = true));
  for (const name of ["pointerup", "pointercancel"])
    addEventListener(name, () => (isPressed = false));
  function redrawSoon() {
    timer ||= setTimeout(() => {
      timer = 0;
      if (isPressed) redrawSoon();
      else redraw();
    }, REDRAW_MS);
  }

  game.analysis = { mistakes: [] };
  const analyser = createAnalyser(game, redrawSoon);
  const playOn = createPlayOn(game);
  const tools = panel("study", say("Analysis"), ...analyser.parts, ...playOn.parts);
  const redraw = showServed(root, game, (data, go) => {
    const stage = createStage(data, go);
    const [chances, mistakes] = stage.panels;
    return {
      ...stage,
      panels: [tools, mistakes, chances],
      show(moment, animate) {
        chances.hidden = !analyser.hasBegun();
        mistakes.hidden = !analyser.hasAll();
        stage.show(moment, animate);
        analyser.show(moment);
        playOn.show(moment);
      },
    };
  });
  if (addressNumber("analyse")) {
    analyser.run("");
    bringIntoSight(tools);
  }
}
