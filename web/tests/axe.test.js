// axe-core looks at every screen, in both themes.

import assert from "node:assert/strict";
import axe from "axe-core";
import { visiting } from "./suite.js";

const PUZZLE = "123434122143432.";

/** Each walk: a link, and then the controls that lead from screen to screen. */
const WALKS = [
  ["", "Scores and settings", "Settings"],
  ["?game=no-such-game"],
  ["?game=soft-square", "Soft", "Energy", "View", "Scenes", "Variants", "Keys"],
  [
    "?game=shape-sudoku",
    "Start",
    "Handheld",
    "Large view",
    "Notes",
    "Hint",
    "More",
    "Menu",
    "Restart",
  ],
  ["?game=shape-sudoku&level=2", "New puzzle", "Practice", "Back", "History"],
  [`?game=shape-sudoku&puzzle=${PUZZLE}`, /^Row 4, column 4/, "Shape 1"],
  ["?game=matching-pairs", "Easy", /^Row 1, column 1/, "Way to play"],
  ["?game=mechanics", "Graphs", "Show", "Edit", "Scenes"],
];

/**
 * @param {import("playwright-core").Page} page
 * @param {string} screen
 * @returns {Promise<void>}
 */
async function assertClean(page, screen) {
  await page.evaluate(axe.source);
  /** @type {axe.AxeResults} */
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((it) => it.html).join(" ")}`);
  assert.deepEqual(found, [], screen);
}

for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
  visiting(`axe finds nothing on any screen in the ${colorScheme} theme`, async (visit) => {
    const { page, server } = visit;
    await page.emulateMedia({ colorScheme });
    for (const [index, [link, ...walk]] of WALKS.entries()) {
      await visit.open(`${link || "?"}&data-dir=${index}`);
      await assertClean(page, String(link));
      for (const name of walk) {
        await page.getByLabel(name, { exact: true }).last().dispatchEvent("click");
        for (let frame = 0; frame < 3; frame++) await visit.controls();
        await assertClean(page, `${link}, ${name}`);
      }
    }
    await page.goto(`${server.url}handheld.html`);
    await assertClean(page, "the guide");
  });
}
