// What is on screen is what the player comes back to: the address, Back, and another device.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { visiting } from "./suite.js";
import { eventually, UPRIGHT } from "./visit.js";

/** @typedef {import("./visit.js").Visit} Visit */

/**
 * @param {Visit} visit
 * @param {RegExp} pattern
 * @returns {Promise<string>} The query, once it matches.
 */
function address(visit, pattern) {
  return eventually(() => {
    const { search } = new URL(visit.page.url());
    assert.match(search, pattern);
    return search;
  });
}

/**
 * @param {Visit} visit
 * @returns {Promise<void>}
 */
async function back(visit) {
  await visit.page.goBack();
  await visit.controls();
}

visiting("Back closes a dialog, goes to the launcher, and only then leaves", async (visit) => {
  await visit.open("?game=shape-sudoku&level=2&igsh=MTc4&ref=x");
  await visit.press("h h");
  const { cells } = await visit.state();
  await visit.tap(/^New/);
  assert.ok((await visit.controls()).some(({ label }) => label === "Open a file…"));
  await back(visit);
  await visit.says(/Level 2.*Row/);
  await back(visit);
  await visit.reaches({ game: "launcher" });
  await visit.page.goForward();
  await visit.reaches({ cells });

  await visit.press("Home");
  await address(visit, /^$/);
  await visit.press("Enter");
  await address(visit, /game=/);
  await back(visit);
  await visit.reaches({ game: "launcher" });
  await visit.page.goBack();
  assert.equal(visit.page.url(), "about:blank");
});

visiting("the address names the way to play, and comes back to its round", async (visit) => {
  await visit.open();
  await visit.tap("Shape Sudoku", /^New/, "medium");
  await visit.reaches({ screen: "playing", size: 9 });
  await visit.press("h h");
  const { cells } = await visit.state();
  const bookmark = await address(visit, /^\?game=shape-sudoku&seed=\d+&grade=medium$/);
  await visit.tap(/^New/, "medium");
  await eventually(async () => assert.notEqual((await visit.reaches({ size: 9 })).cells, cells));
  await visit.open(bookmark);
  await visit.reaches({ cells });

  await visit.open("?game=matching-pairs&computer=fair");
  await address(visit, /computer=fair/);
  await visit.reload();
  await visit.reaches({ game: "matching-pairs", turn: 0 });
});

visiting("Soft Square's experiment outlasts a reload", async (visit) => {
  await visit.open("?game=soft-square");
  await visit.press("C g S Tab s R 1");
  const experiment = { border: "green", soft: true, effects: ["gravity"] };
  const { corners } = await visit.reaches(experiment);
  await visit.reload();
  await visit.reaches({ ...experiment, corners });
});

visiting("a reload finds the round though the address changes while it loads", async (visit) => {
  await visit.open("?game=soft-square");
  await visit.press("S Tab s R");
  const { corners } = await visit.reaches({ soft: true });
  const query = await address(visit, /on=soft/);
  // As if the address had not yet caught up with the last key.
  await visit.page.evaluate((late) => {
    history.replaceState(history.state, "", "?game=soft-square");
    addEventListener("beforeunload", () => history.replaceState(history.state, "", late));
  }, query);
  await visit.reload();
  assert.deepEqual((await visit.state()).corners, corners);
});

visiting(
  "a double tap on New game stops at its question",
  async (visit) => {
    await visit.open("?game=shape-sudoku&level=2");
    await visit.press("h h Escape");
    await visit.tap("New game");
    const yes = (await visit.controls()).find(({ label }) => label === "Yes");
    await visit.tap("No");
    const item = (await visit.controls()).find(({ label }) => label === "New game");
    assert.ok(yes && item);
    // In one task, so that no slow frame can come between the two.
    await visit.page.locator("canvas").evaluate(
      (canvas, targets) => {
        for (const { x, y, width, height } of targets) {
          const place = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true };
          for (const edge of ["pointerdown", "pointerup"]) {
            canvas.dispatchEvent(new PointerEvent(edge, place));
          }
        }
      },
      [item, yes],
    );
    for (let frame = 0; frame < 5; frame++) await visit.controls();
    await visit.says(/New game\?/);
  },
  UPRIGHT,
);

visiting(
  "the first swipe of a visit scrolls",
  async (visit) => {
    await visit.open();
    const top = async () => (await visit.controls()).find(({ label }) => label === "Mechanics")?.y;
    const before = (await top()) ?? NaN;
    await visit.swipe([200, 340], [200, 140]);
    assert.ok(((await top()) ?? NaN) < before);
  },
  { ...UPRIGHT, viewport: { width: 360, height: 400 } },
);

visiting(
  "a second thumb enters a shape while the first is still on its cell",
  async (visit) => {
    await visit.open("?game=shape-sudoku&puzzle=1.342.1..14.43.1");
    const controls = await visit.controls();
    const thumbs = ["Row 1, column 2", "Shape 2"].map((wanted, id) => {
      const { x, y } = controls.find(({ label }) => label === wanted) ?? assert.fail(wanted);
      return { x: x + 20, y: y + 20, id };
    });
    const screen = await visit.page.context().newCDPSession(visit.page);
    for (const touchPoints of [thumbs.slice(0, 1), thumbs, []]) {
      const type = touchPoints.length ? "touchStart" : "touchEnd";
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      for (let frame = 0; frame < 3; frame++) await visit.controls();
    }
    await visit.reaches({ cells: "12342.1..14.43.1" });
  },
  UPRIGHT,
);

visiting("a held letter acts once", async (visit) => {
  await visit.open("?game=shape-sudoku&level=2");
  for (let stroke = 0; stroke < 2; stroke++) await visit.page.keyboard.down("m");
  await visit.page.keyboard.up("m");
  await visit.controls();
  await visit.reaches({ noting: true });
});

visiting("the saves are asked to last, and travel in one file", async (visit) => {
  await visit.page.addInitScript(() => {
    globalThis.spied = [];
    navigator.storage.persist = () => Promise.resolve(spied.push(1) > 0);
  });
  await visit.open("?game=shape-sudoku&level=3");
  await visit.press("h h h h");
  const { cells } = await visit.state();
  assert.deepEqual(await visit.page.evaluate(() => spied), [1]);
  await visit.tap("All games", "Scores and settings");
  const [download] = await Promise.all([
    visit.page.waitForEvent("download"),
    visit.tap("Export all"),
  ]);
  const buffer = await readFile(await download.path());

  await visit.open("?data-dir=laptop");
  await visit.tap("Scores and settings");
  const [chooser] = await Promise.all([
    visit.page.waitForEvent("filechooser"),
    visit.tap("Import…"),
  ]);
  await chooser.setFiles({ name: "all.json", mimeType: "application/json", buffer });
  await visit.says(/added 1 saved game/);
  await visit.tap("All games", /^Shape Sudoku: Level 3/);
  await visit.reaches({ cells });
});
