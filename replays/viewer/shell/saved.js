// The data in a saved page, as replays/viewer/page.cpp wrote it.

/** @param {Element} element */
async function unpack({ textContent }) {
  const binary = atob(textContent ?? "");
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return JSON.parse(await new Response(unpacked).text());
}

/**
 * The page's one game or run, if it has that.
 * @param {"game" | "run"} id
 */
export async function savedData(id) {
  const element = document.getElementById(id);
  if (!element) return undefined;
  return element.getAttribute("type") === "application/json"
    ? JSON.parse(element.textContent ?? "")
    : unpack(element);
}

/**
 * The games that a run's page holds, by number: for each, the function that unpacks it.
 * @returns {Map<number, () => Promise<any>>}
 */
export function savedGames() {
  const games = new Map();
  for (const block of document.querySelectorAll("script[data-games]")) {
    const numbers = block.getAttribute("data-games")?.split(" ") ?? [];
    numbers.forEach((number, place) =>
      games.set(Number(number), async () => {
        const members = Object.entries(await unpack(block)).map(([key, all]) => [key, all[place]]);
        return Object.fromEntries(members.filter(([, value]) => value !== null));
      }),
    );
  }
  return games;
}
