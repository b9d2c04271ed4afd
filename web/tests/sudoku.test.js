// What the daily Sudoku player needs of a browser: its date, clipboard, downloads and keys.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { native, visiting } from "./suite.js";
import { parse, UPRIGHT } from "./visit.js";

/** @typedef {import("./visit.js").State} State */

const SMALL = "..34.4.221.34.2.";

visiting("today's puzzle is that of the browser's date", async (visit) => {
  await visit.open("?game=shape-sudoku&daily");
  const today = await visit.page.evaluate(() => new Date().toLocaleDateString("sv"));
  const { givens } = /** @type {State} */ (
    parse(native(["run", "shape-sudoku", "--daily", today]))
  );
  await visit.reaches({ givens });
});

visiting(
  "a puzzle is pasted and printed by touch",
  async (visit) => {
    await visit.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await visit.open("?game=shape-sudoku&level=1");
    await visit.page.evaluate((text) => navigator.clipboard.writeText(text), SMALL);
    await visit.tap("New", "Paste");
    await visit.reaches({ givens: SMALL });
    const download = visit.page.waitForEvent("download");
    await visit.tap("More", "Print", "4 puzzles");
    assert.match(await readFile(await (await download).path(), "latin1"), /^%PDF/);
  },
  UPRIGHT,
);

visiting("Shift with a digit is a note, and Ctrl-Z takes it back", async (visit) => {
  await visit.open(`?game=shape-sudoku&puzzle=${SMALL}`);
  await visit.press("Shift+Digit2");
  await visit.says(/notes 2/);
  await visit.press("Control+z");
  await visit.says(/column 1: empty\./);
});

visiting(
  "a killer is chosen by touch, and keeps its marks over a reload",
  async (visit) => {
    await visit.open("?game=shape-sudoku&level=1");
    await visit.tap("New", "Killer", "easy", "Play");
    await visit.reaches({ rules: ["killer"] });
    await visit.tap("Notes", "Colour", "Green");
    await visit.reaches({ colours: [[0, 0, 0, 3]] });
    await visit.page.reload();
    await visit.reaches({ rules: ["killer"], colours: [[0, 0, 0, 3]] });
  },
  UPRIGHT,
);
