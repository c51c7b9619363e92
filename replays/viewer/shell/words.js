// English and Chinese. A sentence is written in English where it is used, as a literal in a call of
// `say` or `weave`, or of base::phrase in C++. Each folder's chinese.js gives its translations, and
// that folder's first module passes them to `addChinese`. Values are never translated.
// The language is fixed until the page is loaded again, so a constant may hold what `say` gave.
import { CHINESE } from "viewer/shell/chinese.js";
import { recall, remember } from "viewer/shell/choices.js";

/**
 * What C++ sends for a sentence: text to show as it is, or an English pattern and its values.
 * @typedef {string | Pattern} Phrase
 * @typedef {{ 0: string, slice: (start: 1) => Phrase[] }} Pattern An array.
 */

const preferred = navigator.languages.find((tag) => /^(en|zh)\b/.test(tag));
export const isChinese = (recall("lang") ?? preferred)?.startsWith("zh") ?? false;
document.documentElement.lang = isChinese ? "zh-Hans" : "en";

const HOLE = /\{(\d)\}/;
const catalogue = new Map(Object.entries(CHINESE));

/** @param {Record<string, string>} translations By their English. */
export function addChinese(translations) {
  for (const [english, chinese] of Object.entries(translations)) catalogue.set(english, chinese);
}

export function switchLanguage() {
  remember("lang", isChinese ? "en" : "zh");
  location.reload();
}

/**
 * As `say`, for values that may be elements.
 * @template Value
 * @param {string} english
 * @param {...Value} values
 */
export function weave(english, ...values) {
  const chinese = isChinese ? catalogue.get(english) : undefined;
  if (isChinese && chinese === undefined) console.warn(`No Chinese for: ${english}`);
  const pattern = chinese ?? english.replace(/\|\w+$/, "");
  return pattern.split(HOLE).map((part, index) => (index % 2 ? values[Number(part)] : part));
}

/**
 * As in say("Player {0} resigns.", seat). A tail such as "|verb" tells apart two uses of the same
 * English, and is not shown.
 * @param {string} english
 * @param {...(string | number)} values
 */
export function say(english, ...values) {
  return weave(english, ...values).join("");
}

/**
 * @param {Phrase} phrase
 * @returns {string}
 */
export function tell(phrase) {
  return typeof phrase === "string" ? phrase : say(phrase[0], ...phrase.slice(1).map(tell));
}
