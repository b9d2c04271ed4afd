// The page as a screen reader and a keyboard have it: roles and names, and nothing else.

import assert from "node:assert/strict";
import { native, visiting } from "./suite.js";
import { eventually, UPRIGHT } from "./visit.js";

/**
 * @typedef {import("./visit.js").Visit} Visit
 * @typedef {import("playwright-core").Locator} Locator
 */

const PUZZLE = "1.342.1..14.43.1";

/** @type {(visit: Visit, name: string) => Locator} */
const button = (visit, name) => visit.page.getByRole("button", { name, exact: true });
/** @type {(element: Locator) => Promise<string>} */
const nameOf = async (element) => (await element.getAttribute("aria-label")) ?? "";
/** @type {(element: Locator) => Promise<void>} As a screen reader presses it. */
const press = (element) => element.dispatchEvent("click");
/** @type {(visit: Visit, name: RegExp) => Promise<void>} */
const focusReaches = (visit, name) =>
  eventually(async () => assert.match(await nameOf(visit.page.locator(":focus")), name));

/**
 * @param {Visit} visit
 * @returns {Promise<() => Promise<string[]>>} Gives the sentences spoken since it was last called.
 */
async function listen(visit) {
  const spoken = await visit.page.getByRole("status").evaluateHandle((region) => {
    /** @type {string[]} */
    const added = [];
    new MutationObserver((changes) => {
      const nodes = changes.flatMap((change) => [...change.addedNodes]);
      const heard = nodes.filter((node) => node instanceof Element && !node.ariaHidden);
      added.push(...heard.map((node) => node.textContent?.trim() ?? ""));
    }).observe(region, { childList: true });
    return added;
  });
  return () => spoken.evaluate((added) => added.splice(0));
}

visiting("a Sudoku is finished through roles and names alone", async (visit) => {
  await visit.open();
  await press(button(visit, "Shape Sudoku"));
  await press(button(visit, "Start"));
  const cells = visit.page.getByRole("grid", { name: "Puzzle" }).getByRole("gridcell");
  await cells.first().waitFor();
  const names = await Promise.all((await cells.all()).map(nameOf));
  const givens = names.map((name) => /shape (\d)/.exec(name)?.[1] ?? ".").join("");
  for (const [place, shape] of [...native(["sudoku", "solve"], givens)].entries()) {
    if (givens[place] !== ".") continue;
    await press(cells.nth(place));
    await press(button(visit, `Shape ${shape}`));
  }
  await visit.says(/DONE!/);
});

visiting("a table of Pairs is cleared through roles and names alone", async (visit) => {
  await visit.open("?game=matching-pairs");
  await press(button(visit, "Easy"));
  await visit.says(/3 rows and 4 columns. Pairs found: 0 of 6.*Tab goes to the buttons/);
  await visit.page.getByRole("grid", { name: "Cards" }).waitFor();
  const cards = await visit.page.getByRole("gridcell").all();
  /** @type {(card: Locator) => Promise<string>} */
  const turn = async (card) => {
    await press(card);
    return eventually(async () => {
      const face = /: (\w+)/.exec(await nameOf(card))?.[1] ?? "";
      assert.notEqual(face, "face");
      return face;
    });
  };
  /** @type {Map<string, Locator>} */
  const seen = new Map();
  /** @type {Locator[][]} */
  const pairs = [];
  for (const [index, card] of cards.entries()) {
    const face = await turn(card);
    const twin = seen.get(face);
    seen.set(face, card);
    // Two that are turned together, and match, are found already.
    if (twin && !(index % 2 && twin === cards[index - 1])) pairs.push([twin, card]);
  }
  await visit.page
    .getByRole("gridcell", { name: /face down/ })
    .nth(2 * pairs.length - 1)
    .waitFor();
  for (const card of pairs.flat()) await press(card);
  await visit.says(/Score/);
});

visiting(
  "a finger that explores the screen finds each control in its place",
  async (visit) => {
    for (const game of ["", "shape-sudoku&level=1", "matching-pairs", "soft-square", "mechanics"]) {
      await visit.open(game && `?game=${game}`);
      await visit.controls();
      const controls = visit.page.locator(
        "#mirror :is(button, input, [role=gridcell])[data-in-sight]",
      );
      const covered = await controls.evaluateAll((all) =>
        all.flatMap((control) => {
          const { x, y, width, height } = control.getBoundingClientRect();
          const found = document.elementFromPoint(x + width / 2, y + height / 2);
          return found === control ? [] : [`${control.ariaLabel} under ${found?.ariaLabel}`];
        }),
      );
      assert.ok((await controls.count()) > 8, game);
      assert.deepEqual(covered, []);
    }
  },
  UPRIGHT,
);

visiting("a mouse, a finger and a screen reader each press a switch once", async (visit) => {
  await visit.open(`?game=shape-sudoku&puzzle=${PUZZLE}`);
  const notes = button(visit, "Notes");
  const madeUp = async () => {
    const { x, y } = (await notes.boundingBox()) ?? assert.fail();
    for (const name of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
      await notes.dispatchEvent(name, { pointerId: 1, clientX: x + 9, clientY: y + 9 });
    }
  };
  for (const [turn, way] of [() => notes.click(), madeUp, () => notes.tap(), madeUp].entries()) {
    await way();
    for (let frame = 0; frame < 5; frame++) await visit.controls();
    assert.equal((await visit.state()).noting, turn % 2 === 0, `press ${turn}`);
  }
});

visiting("Tab walks through the controls and out of the page", async (visit) => {
  for (const game of ["shape-sudoku&level=1", "soft-square", "mechanics"]) {
    await visit.open(`?game=${game}`);
    const stops = await visit.page.locator("#mirror [tabindex='0']").all();
    assert.ok(stops.length > 8, game);
    for (const stop of stops) {
      await visit.page.keyboard.press("Tab");
      assert.ok(await stop.evaluate((it) => it === document.activeElement), await nameOf(stop));
    }
    await visit.page.keyboard.press("Tab");
    assert.equal(await visit.page.locator("main :focus").count(), 0, game);
  }
});

visiting("Shift+Tab leaves the page from the game", async (visit) => {
  await visit.open("?game=soft-square");
  assert.equal(await visit.page.locator("main :focus").count(), 1);
  await visit.page.keyboard.press("Shift+Tab");
  assert.equal(await visit.page.locator("main :focus").count(), 0);
});

visiting("the focus goes to the buttons and comes back to the game", async (visit) => {
  await visit.open(`?game=shape-sudoku&puzzle=${PUZZLE}`);
  assert.equal(await visit.page.getByRole("textbox").count(), 0);
  await visit.press("F9");
  await focusReaches(visit, /^All games/);
  await visit.press("Escape");
  await focusReaches(visit, /^Pocketcade/);

  await visit.page.getByRole("gridcell", { name: "Row 2, column 2" }).press("4");
  await visit.page.getByRole("gridcell", { name: "Row 1, column 2" }).press("2");
  await visit.press("ArrowRight");
  await focusReaches(visit, /^Row 1, column 3/);
  await visit.reaches({ cells: "1234241..14.43.1" });
  await button(visit, "Notes").press("Space");
  await visit.page.getByRole("button", { name: "Notes", pressed: true }).waitFor();
});

visiting("a dialog stands alone, and its text box can be typed in", async (visit) => {
  await visit.open("?game=shape-sudoku&level=1");
  await button(visit, "New puzzle").press("Enter");
  const dialog = visit.page.getByRole("dialog", { name: "New puzzle" });
  await dialog.locator(":focus").waitFor();
  assert.equal(await button(visit, "All games").count(), 0);
  await visit.press("Escape");
  await focusReaches(visit, /^New puzzle/);
  await visit.press("Enter");
  await dialog.getByRole("textbox", { name: "Your own puzzle" }).pressSequentially(PUZZLE);
  await dialog.getByRole("button", { name: "Play it", disabled: false }).press("Enter");
  await visit.reaches({ givens: PUZZLE });
  await focusReaches(visit, /^Pocketcade/);
});

visiting("a slider is moved by arrows, by a value and by typing", async (visit) => {
  await visit.open("?game=mechanics&scene=pendulum");
  const slider = visit.page.getByRole("slider", { name: "Length" });
  await slider.evaluate((range) => {
    Object.assign(range, { value: 2 }).dispatchEvent(new Event("input", { bubbles: true }));
  });
  await visit.says(/Length: 2 m/);
  await slider.press("ArrowRight");
  await visit.says(/Length: 2\.\d+ m/);
  await visit.page.getByRole("textbox", { name: "Type: Length" }).fill("1.5");
  await visit.press("Enter");
  await eventually(async () => assert.equal(await slider.getAttribute("aria-valuetext"), "1.5 m"));
});

visiting("a move is announced alone, and an error only once", async (visit) => {
  await visit.open(`?game=shape-sudoku&puzzle=${PUZZLE}&sead=1`);
  await visit.says(/sead/);
  const spoken = await listen(visit);
  await visit.press("ArrowRight");
  await visit.says(/column 2/);
  assert.deepEqual(await spoken(), ["Row 1, column 2: empty."]);
  assert.doesNotMatch(await visit.status(), /sead/);

  await visit.page.getByRole("gridcell", { name: "Row 2, column 2" }).focus();
  await visit.says(/Row 2, column 2/);
  assert.deepEqual(await spoken(), [], "the focus has said it");
});

visiting(
  "Undo keeps the focus after its last use, and a cover lets none through",
  async (visit) => {
    await visit.open(`?game=shape-sudoku&puzzle=${PUZZLE}`);
    await visit.press("ArrowRight 2");
    await visit.page.getByRole("button", { name: "Undo", disabled: false }).press("Enter");
    await visit.page.getByRole("button", { name: "Undo", disabled: true }).waitFor();
    await visit.press("Enter");
    await focusReaches(visit, /^Undo/);
    await visit.reaches({ cells: PUZZLE });

    await visit.page.locator("canvas").dispatchEvent("webglcontextlost");
    await visit.page.keyboard.press("Tab");
    assert.equal(await visit.page.locator("main :focus").count(), 0);
  },
);

visiting("a button keeps the focus when it moves to another place", async (visit) => {
  await visit.open("?game=soft-square");
  await visit.page.getByRole("tab", { name: "View" }).press("Enter");
  await button(visit, "Present").press("Enter");
  await visit.says(/presentation is on/);
  await focusReaches(visit, /^Stop presenting/);
  await visit.press("Enter");
  await button(visit, "All games").waitFor();
});
