// Translates a sentence that a replay holds in English, such as the rule that a player broke.

// Matching takes more than linear time, and none of our sentences is this long.
const LONGEST = 600;
const DEEPEST = 4;
const HOLE = /\{(\*?)\d\}/g;

/**
 * A template's {0} stands for any text, which is kept; its {*0} for a sentence to translate in turn.
 * @param {string} english
 * @param {Record<string, string>} templates The first that fits is taken. Its holes are in order.
 * @param {Map<string, string>} catalogue Whole words and sentences.
 * @returns {string | undefined}
 */
export function translateRecorded(english, templates, catalogue, depth = 0) {
  if (catalogue.has(english)) return catalogue.get(english);
  if (english.length > LONGEST || depth > DEEPEST) return undefined;
  for (const [template, chinese] of Object.entries(templates)) {
    const source = template.replace(HOLE, "\n").replace(/[^\w\s]/g, "\\$&");
    const match = english.match(new RegExp(`^${source.replaceAll("\n", "(.*?)")}$`));
    if (!match) continue;
    const values = [...template.matchAll(HOLE)].map(([, nested], index) =>
      nested
        ? translateRecorded(match[index + 1], templates, catalogue, depth + 1)
        : match[index + 1],
    );
    if (values.includes(undefined)) continue;
    return chinese.replace(/\{(\d)\}/g, (_, index) => String(values[index]));
  }
  return undefined;
}
