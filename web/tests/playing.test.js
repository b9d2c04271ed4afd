// Each game, played by keyboard, by touch and by gamepad.

import assert from "node:assert/strict";
import { holdGamepad, spyOnSound } from "./spies.js";
import { native, visiting } from "./suite.js";
import { eventually, parse, SIDEWAYS, UPRIGHT } from "./visit.js";

/** @typedef {import("./visit.js").Visit} Visit */
/** @typedef {(place: number, columns: number) => Promise<void>} Reach */

/**
 * @param {Visit} visit
 * @returns {Reach} Moves the cursor with the arrows.
 */
const walking = (visit) => async (place, columns) => {
  const [row, column] = (await visit.state()).cursor;
  const [down, right] = [Math.floor(place / columns) - row, (place % columns) - column];
  const keys =
    (down < 0 ? "ArrowUp " : "ArrowDown ").repeat(Math.abs(down)) +
    (right < 0 ? "ArrowLeft " : "ArrowRight ").repeat(Math.abs(right));
  if (keys) await visit.press(keys.trim());
};

/**
 * @param {Visit} visit
 * @returns {Reach} Touches the cell or card.
 */
const touching = (visit) => (place, columns) =>
  visit.tap(`Row ${Math.floor(place / columns) + 1}, column ${(place % columns) + 1}`);

/**
 * @param {Visit} visit
 * @param {Reach} reach
 * @param {(shape: number) => Promise<void>} put
 * @returns {Promise<void>}
 */
async function solveSudoku(visit, reach, put) {
  const { givens, size } = await visit.reaches({ screen: "playing" });
  for (const [place, shape] of [...native(["sudoku", "solve"], givens)].entries()) {
    if (givens[place] !== ".") continue;
    await reach(place, size);
    await put(Number(shape));
  }
  await visit.reaches({ screen: "done" });
  await visit.says(/DONE!/);
}

/**
 * Clears the table of seed 7, knowing from the native program where each face lies.
 * @param {Visit} visit
 * @param {Reach} turn
 * @returns {Promise<void>}
 */
async function clearTable(visit, turn) {
  const { cards, cols } = await visit.reaches({ screen: "playing" });
  const faces = cards.map((_, place) => {
    const keys = `select down*${Math.floor(place / cols)} right*${place % cols} select`;
    const state = native(["run", "matching-pairs", "--seed", "7", "--keys", keys]);
    const { cards } = /** @type {import("./visit.js").State} */ (parse(state));
    return { place, face: Number(cards[place]?.face) };
  });
  for (const { place } of faces.sort((a, b) => a.face - b.face)) await turn(place, cols);
  await visit.reaches({ screen: "over", attempts: cards.length / 2 });
}

visiting("Shape Sudoku by keyboard, from the launcher", async (visit) => {
  await visit.open();
  await visit.press("ArrowDown ArrowRight");
  await visit.says(/Shape Sudoku/);
  await visit.press("Enter Enter");
  await visit.says(/Level 1.*Row 1, column 1: (shape \d, given|empty)/);
  await solveSudoku(visit, walking(visit), (shape) => visit.press("Enter ".repeat(shape).trim()));
});

visiting("Matching Pairs by keyboard, with sound only after a key", async (visit) => {
  await visit.page.addInitScript(spyOnSound);
  await visit.open("?game=matching-pairs&seed=7");
  assert.deepEqual(await visit.page.evaluate(() => spied), []);
  await visit.press("Enter");
  await visit.says(/Row 1, column 1: face down/);
  await clearTable(visit, async (place, columns) => {
    await walking(visit)(place, columns);
    await visit.press("Space");
  });
  await eventually(async () => {
    const heard = await visit.page.evaluate(() => spied);
    assert.ok(heard.includes(882) && heard.at(-1) === 0, "a card's blip, and silence at the end");
  });
});

visiting("Soft Square by keyboard", async (visit) => {
  await visit.open("?game=soft-square");
  await visit.press("C g S Tab ArrowDown s");
  const { corners } = await visit.reaches({ border: "green", running: false });
  assert.deepEqual(corners[0], { x: 47.5, y: 35.5, vx: 0, vy: 0 });
  await visit.press("R 1 g [");
  await visit.reaches({ soft: true, effects: ["gravity"], running: true, dial: 1 });
  await eventually(async () => assert.notDeepEqual((await visit.state()).corners[0]?.y, 35.5));
});

visiting(
  "Shape Sudoku by touch, from the launcher",
  async (visit) => {
    await visit.open();
    await visit.tap("Shape Sudoku", "Start");
    await solveSudoku(visit, touching(visit), (shape) => visit.tap(`Shape ${shape}`));
  },
  UPRIGHT,
);

visiting(
  "Matching Pairs by touch",
  async (visit) => {
    await visit.open("?game=matching-pairs&seed=7");
    await visit.tap("Easy");
    await clearTable(visit, touching(visit));
  },
  SIDEWAYS,
);

visiting(
  "each touch of the drawn handheld is one press",
  async (visit) => {
    await visit.open("?game=shape-sudoku&seed=7");
    await visit.tap("LCD", "Right", "Down", "Select");
    const { cells } = await visit.reaches({ screen: "playing", cursor: [1, 0] });
    assert.equal(cells[4], "1");
  },
  UPRIGHT,
);

visiting(
  "a slow touch presses a button, and only once",
  async (visit) => {
    await visit.open("?game=matching-pairs&seed=7&relaxed");
    await visit.hold("Easy");
    await visit.tap("Row 1, column 1", "Row 1, column 2");
    const { cards } = await visit.reaches({ attempts: 1 });
    assert.equal(cards.filter(({ state }) => state === "up").length, 2);

    // A second press would turn this switch off again.
    await visit.open("?game=shape-sudoku&level=2");
    await visit.hold("Notes");
    await visit.reaches({ noting: true });
  },
  UPRIGHT,
);

visiting(
  "Soft Square by touch",
  async (visit) => {
    await visit.open("?game=soft-square");
    await visit.tap("Keys", "C colour", "w white", "S move", "x", "9", "y", "-", "5", "s keep");
    const { corners } = await visit.reaches({ border: "white" });
    assert.deepEqual(corners[0], { x: 41.5, y: 27.5, vx: 0, vy: 0 });
    await visit.tap("R soft", "Right steer", "g launch");
    await visit.reaches({ soft: true, running: true, dial: -1 });
  },
  UPRIGHT,
);

visiting("a gamepad's buttons and stick", async (visit) => {
  await visit.open("?game=matching-pairs&seed=7");
  /** @type {[Parameters<typeof holdGamepad>[0], RegExp][]} */
  const steps = [
    [{ button: 13 }, /Medium is chosen/],
    [{ axes: [0.1, 0.9] }, /Hard is chosen/],
    [{ button: 9 }, /^Pocketcade/],
  ];
  for (const [held, text] of steps) {
    await visit.page.evaluate(holdGamepad, held);
    await visit.says(text);
  }
});
