// Tests that each get a visit of their own, in one browser for each file.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch, Visit } from "./visit.js";

export { native } from "./native.js";

const browser = await launch();
after(() => browser.close());

/**
 * @param {string} name
 * @param {(visit: Visit) => Promise<void>} play
 * @param {import("./visit.js").Device} [device]
 * @returns {void}
 */
export function visiting(name, play, device) {
  test(name, () => Visit.run(browser, play, device));
}

/**
 * @param {(folder: string) => void} use
 * @returns {void}
 */
export function inScratchFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), "pocketcade-"));
  try {
    use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
