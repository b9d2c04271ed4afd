// axe-core looks at every screen, in both themes.

import assert from "node:assert/strict";
import axe from "axe-core";
import { visiting } from "./suite.js";

const PUZZLE = "123434122143432.";

/** Each walk: a link, and then the controls that lead from screen to screen. */
const WALKS = [
  [
    "?game=no-such-game",
    ...["Scores and settings", "Settings", "Close", "All games"],
    ...["Play the handheld", "All games"],
    ...["Soft Square", "Lab", "Energy", "Scenes", "Variants", "Keys", "View", "Present"],
    ...["Stop presenting", "All games"],
    ...["Mechanics", "Close", "Graphs", "Edit", "Disc", "Scenes", "Close"],
    ...["Show", "Ruler", "Stopwatch", "Present"],
  ],
  [
    "?game=mechanics&scene=pendulum",
    ...["Notebook", "Sweep: Length", "Graph", "Fit", "Real data"],
    ...["Edit", "Lesson", "Add a measurement", "Show", "Set as homework", "Try as pupil 1"],
  ],
  [
    "?game=shape-sudoku",
    ...["Start", "Handheld", "Large view", "Notes", "Hint", "Apply", "More"],
    ...["All games", /^Remove /, /^Undo: /, /^Shape Sudoku: /, "Resume"],
    ...["New puzzle", "Practice", "Back", "History", "Back", "Type in a printed puzzle"],
  ],
  [
    `?game=shape-sudoku&puzzle=${PUZZLE}`,
    ...["Menu", "Resume", /^Row 4, column 4/, "Shape 1", "All games"],
    ...["Matching Pairs", "Add words", "Pictures", "star", "More"],
    ...["First language: Not spoken", "Back", "Back"],
    ...["Computer", "Easy", /^Row 1, column 1/, "Way to play", "Close", "Menu", "Restart"],
  ],
];

/**
 * @param {import("playwright-core").Page} page
 * @param {string} screen
 * @returns {Promise<void>}
 */
async function assertClean(page, screen) {
  if (!(await page.evaluate("window.axe !== undefined"))) await page.evaluate(axe.source);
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
      await visit.open(`${link}&data-dir=${index}`);
      await assertClean(page, String(link));
      for (const name of walk) {
        await page.getByLabel(name, { exact: true }).last().dispatchEvent("click");
        for (let frame = 0; frame < 3; frame++) await visit.controls();
        await assertClean(page, `${link}, ${name}`);
      }
    }
    await visit.open("?game=matching-pairs&pairs=2&face-up");
    await visit.says(/Pairs found/);
    const faces = (await visit.state()).cards.map((it, place) => ({
      place,
      face: JSON.stringify(it.shows),
    }));
    for (const { place } of faces.sort((one, other) => one.face.localeCompare(other.face))) {
      await page.getByRole("gridcell").nth(place).dispatchEvent("click");
    }
    await page.getByRole("img", { name: /cup/i }).waitFor();
    await assertClean(page, "the end of a round of Pairs");

    await page.locator("canvas").dispatchEvent("webglcontextlost");
    await page.getByRole("alert").getByText("graphics").waitFor();
    await assertClean(page, "the cover");
    for (const name of ["handheld.html", "handheld.ro.html", "notices.html"]) {
      await page.goto(server.url + name);
      await assertClean(page, name);
    }
  });
}
