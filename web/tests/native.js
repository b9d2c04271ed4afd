// The native program, which the tests compare the page with.

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/**
 * @param {string[]} words
 * @param {string} [input]
 * @returns {string} What the native `pocketcade` prints.
 */
export function native(words, input) {
  const built = fileURLToPath(new URL("../../target/debug/pocketcade", import.meta.url));
  return execFileSync(process.env.POCKETCADE ?? built, words, { input, encoding: "utf8" }).trim();
}
