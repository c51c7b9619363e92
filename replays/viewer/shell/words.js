// English and Chinese. A sentence is written in English where it is used, as a literal in a call of
// `say` or `weave`, or of base::phrase in C++. Each folder's chinese.js gives its translations, and
// that folder's first module passes them to `addChinese`. Values are never translated.
// The language is fixed until the page is loaded again, so a constant may hold what `say` gave.
import { CHINESE, RECORDED } from "viewer/shell/chinese.js";
import { recall, remember } from "viewer/shell/choices.js";
import { translateRecorded } from "viewer/shell/recorded.js";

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
const templates = { ...RECORDED };

/**
 * @param {Record<string, string>} translations By their English.
 * @param {Record<string, string>} [recorded] Templates for the sentences that replays hold.
 */
export function addChinese(translations, recorded) {
  for (const [english, chinese] of Object.entries(translations)) catalogue.set(english, chinese);
  Object.assign(templates, recorded);
}

export function switchLanguage() {
  remember("lang", isChinese ? "en" : "zh");
  location.reload();
}

/** @param {string} english */
function untranslated(english) {
  console.warn(`No Chinese for: ${english}`);
  return english;
}

/**
 * As `say`, for values that may be elements.
 * @template {unknown[]} Values
 * @param {string} english
 * @param {Values} values
 * @returns {(string | Values[number])[]}
 */
export function weave(english, ...values) {
  const pattern = isChinese ? (catalogue.get(english) ?? untranslated(english)) : english;
  return pattern
    .replace(/\|\w+$/, "")
    .split(HOLE)
    .map((part, index) => (index % 2 ? values[Number(part)] : part));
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
  if (typeof phrase === "string") return phrase;
  const [english, values] = [phrase[0], phrase.slice(1)];
  if (values.length > 0) return say(english, ...values.map(tell));
  // It may come from a replay, and quote a player's braces.
  if (!isChinese) return english;
  return translateRecorded(english, templates, catalogue) ?? untranslated(english);
}
