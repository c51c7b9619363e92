// The screen of a run on the server. It follows the run, also one that is resumed later.
import { poll } from "viewer/home/polling.js";
import { showRun } from "viewer/run/run_page.js";
import { get } from "viewer/serve/api.js";
import { homeLink } from "viewer/serve/links.js";
import { onNavigation, readAddress, writeAddress } from "viewer/shell/address.js";

/** @import { Run } from "viewer/run/model.js" */

/**
 * News under another `edition` is of a run that has been read anew, and does not go on from here.
 * @typedef {Run & { path: string, edition: string, version: string, listed: number }} ServedRun
 */

/**
 * @param {HTMLElement} root
 * @param {ServedRun} run
 */
export function show(root, run) {
  const where = new URLSearchParams({ path: run.path });
  if (run.live && !readAddress().has("order")) writeAddress({ order: "latest" });
  const page = showRun(root, run, {
    back: homeLink(),
    linkTo: (game, state) => `/game?${where}&game=${game}#${state}`,
  });
  onNavigation(() => location.reload());
  const alert = poll(1000, async () => {
    /** @type {ServedRun | null} */
    const news = await get(`/run/news?${where}&version=${run.version}&listed=${run.listed}`);
    if (!news) return;
    if (news.edition === run.edition) page.update((run = news));
    else location.reload();
  });
  root.querySelector("main")?.prepend(alert);
}
