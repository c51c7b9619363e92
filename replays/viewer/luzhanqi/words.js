// Luzhanqi's words in the reader's language. Its modules take `say` from here, so that its Chinese
// is loaded first.
import { CHINESE, RANK_MARKS, RECORDED } from "viewer/luzhanqi/chinese.js";
import { addChinese, isChinese, say } from "viewer/shell/words.js";

export { say, weave } from "viewer/shell/words.js";

addChinese(CHINESE, RECORDED);

/**
 * A rank in one character, or "?" for a hidden one.
 * @param {{ symbol: string } | undefined} rank
 */
export function markOf(rank) {
  if (!rank) return "?";
  return isChinese ? RANK_MARKS[rank.symbol] : rank.symbol;
}

/** @param {{ name: string } | undefined} rank */
export function nameOfRank(rank) {
  return say(rank?.name ?? "hidden piece");
}
