// The castle's words in the reader's language. Its modules take `say` from here, so that its Chinese
// is loaded first. What the castle itself calls its rooms and things stays as the players hear it.
import { CHINESE, RECORDED } from "viewer/castle/chinese.js";
import { addChinese, say } from "viewer/shell/words.js";

export { say, tell } from "viewer/shell/words.js";

addChinese(CHINESE, RECORDED);

/** @param {string[]} parts */
export function listOf(parts) {
  return parts.join(say(", |list"));
}
