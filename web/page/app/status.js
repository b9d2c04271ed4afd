// The page's one live region, through which a screen reader follows the game.

import { arrange } from "./elements.js";

/**
 * The region holds all of `text`, in an element for each sentence, and only new ones are spoken.
 * @param {Element} region
 * @param {string} text
 * @param {string | null} [heard] The name of what has just got the focus, which was read then.
 * @returns {void}
 */
export function announce(region, text, heard) {
  const said = [...region.children];
  const sentences = text
    .replace(/([.!?] )/g, "$1\0")
    .split("\0")
    .map((sentence) => {
      const index = said.findIndex((old) => old.textContent === sentence);
      const [old] = index < 0 ? [] : said.splice(index, 1);
      const span = old ?? Object.assign(document.createElement("span"), { textContent: sentence });
      if (!old && heard && heard.startsWith(sentence.slice(0, -2))) span.ariaHidden = "true";
      return span;
    });
  arrange(region, sentences);
}
