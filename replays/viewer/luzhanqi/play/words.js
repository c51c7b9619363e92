// The words of playing and studying. These screens take `say` from here, so that their Chinese is
// loaded first.
import { CHINESE, RECORDED } from "viewer/luzhanqi/play/chinese.js";
import { say } from "viewer/luzhanqi/words.js";
import { addChinese } from "viewer/shell/words.js";

/** @import { Opponent, Rules } from "viewer/luzhanqi/play/model.js" */

export { say };

addChinese(CHINESE, RECORDED);

/** @param {Opponent} opponent */
export function nameOfOpponent({ name, level }) {
  return level ? say("Level {0}", level) : name;
}

/** @param {Rules} rules */
export function nameOfRules({ name }) {
  if (name === "course") return say("Course rules");
  return say(name === "ccgc" ? "CCGC rules" : "House rules");
}
