// The reader's choices, such as the language, kept from one page to the next.
import { readAddress, writeAddress } from "viewer/shell/address.js";

const PREFIX = "contest-suite-";

/**
 * The address has the last word, as in #lang=zh.
 * @param {string} name
 */
export function recall(name) {
  try {
    return readAddress().get(name) ?? localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/**
 * A browser that is set to store nothing throws, and then the address holds the choice.
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, value);
    if (readAddress().has(name)) writeAddress({ [name]: "" });
  } catch {
    writeAddress({ [name]: value });
  }
}
