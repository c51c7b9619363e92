// The Chinese for what every page says. See words.js.

export const CHINESE = {
  "Light or dark": "浅色或深色",
};
