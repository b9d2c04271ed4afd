// Rounds outlast reloads, lost servers, new versions and bad storage.

import assert from "node:assert/strict";
import { blockStorage, fillStorage, setHidden } from "./spies.js";
import { visiting } from "./suite.js";
import { eventually } from "./visit.js";

/** @typedef {import("./visit.js").Visit} Visit */

/**
 * Opens a puzzle and lets a hint fill a cell.
 * @param {Visit} visit
 * @returns {Promise<import("./visit.js").State>}
 */
async function makeAMove(visit) {
  await visit.open("?game=shape-sudoku&level=4");
  await visit.reaches({ screen: "playing" });
  await visit.press("h h");
  const state = await visit.state();
  assert.notEqual(state.cells, state.givens);
  return state;
}

/**
 * @param {Visit} visit
 * @returns {Promise<string>} The name of the one cache, once a service worker answers the page.
 */
function onlyCache(visit) {
  return eventually(async () => {
    const names = await visit.page.evaluate(() => caches.keys());
    assert.ok(await visit.page.evaluate(() => navigator.serviceWorker.controller !== null));
    assert.equal(names.length, 1);
    return String(names[0]);
  });
}

/**
 * @param {Visit} visit
 * @returns {Promise<string>} The state in which the server's service worker ends up.
 */
function update(visit) {
  return visit.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (worker && worker.state !== "activated" && worker.state !== "redundant") {
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    }
    return String(worker?.state);
  });
}

visiting("a reload goes on with the round, with the server stopped too", async (visit) => {
  const { cells, cursor } = await makeAMove(visit);
  await visit.reload();
  await visit.reaches({ screen: "paused", cells, cursor });
  await onlyCache(visit);
  visit.server.stop();
  await visit.reload();
  await visit.press("Enter");
  await visit.reaches({ screen: "playing", cells, cursor });
  await visit.open("index.html?game=soft-square");
  await visit.reaches({ game: "soft-square" });
});

visiting("a reload goes on with a round that began in the launcher", async (visit) => {
  await visit.open();
  await visit.press("ArrowRight ArrowRight ArrowRight Enter Enter ArrowRight Enter");
  const { cards } = await visit.reaches({ game: "matching-pairs", cursor: [0, 1] });
  await visit.reload();
  await visit.reaches({ screen: "paused", cursor: [0, 1] });
  await visit.press("Enter");
  await visit.reaches({ screen: "playing", cards });
  await visit.press("Home");
  await visit.reload();
  await visit.reaches({ game: "launcher" });
});

visiting(
  "a new version replaces the old whole or not at all, and keeps the saves",
  async (visit) => {
    const { cells } = await makeAMove(visit);
    const old = (await onlyCache(visit)).slice(-16);
    const renew = (/** @type {string} */ text) => text.replaceAll(old, "0123456789abcdef");
    const next = [...visit.server.files].map(([name, file]) => {
      const names = name === "index.html" || name === "service-worker.js";
      return /** @type {const} */ ([renew(name), names ? Buffer.from(renew(String(file))) : file]);
    });
    const script = () => visit.page.locator("script").getAttribute("src");

    visit.server.files = new Map(next.filter(([name]) => !name.endsWith(".wasm")));
    assert.equal(await update(visit), "redundant");
    await visit.reload();
    assert.equal(await script(), `app-${old}/start.js`);

    visit.server.files = new Map(next);
    await eventually(async () => assert.equal(await update(visit), "activated"));
    assert.match(await onlyCache(visit), /0123456789abcdef$/);
    visit.server.stop();
    await visit.reload();
    assert.equal(await script(), "app-0123456789abcdef/start.js");
    await visit.reaches({ screen: "paused", cells });
  },
);

visiting("a hidden tab stops the clock", async (visit) => {
  await visit.open("?game=matching-pairs&seed=7");
  await visit.press("Enter Enter");
  await eventually(async () => assert.ok((await visit.state()).seconds > 0));
  await visit.page.evaluate(setHidden, true);
  const { frame, seconds } = await visit.state();
  await visit.page.waitForTimeout(2500);
  assert.equal((await visit.state()).frame, frame);
  await visit.page.evaluate(setHidden, false);
  await visit.controls();
  assert.ok((await visit.state()).seconds - seconds < 2, "the hidden time is not made up");
  await eventually(async () => assert.ok((await visit.state()).seconds > seconds));
});

for (const [fault, spoil] of Object.entries({ full: fillStorage, blocks: blockStorage })) {
  visiting(`play goes on after one warning with "${fault}" in it`, async (visit) => {
    await visit.page.addInitScript(spoil);
    const { cells } = await makeAMove(visit);
    await visit.page
      .getByRole("paragraph")
      .getByText(new RegExp(`^Cannot save: .*${fault}`))
      .waitFor();
    await visit.tap("Dismiss");
    await visit.press("h h");
    assert.notEqual((await visit.state()).cells, cells);
    assert.equal(await visit.page.getByText("Cannot save").count(), 0);
  });
}

visiting("a damaged save is set aside, and the one before it goes on", async (visit) => {
  const { givens } = await makeAMove(visit);
  await visit.press("Home");
  const key = "pocketcade/shape-sudoku.1.save";
  await visit.page.evaluate((key) => localStorage.setItem(key, "torn"), key);
  await visit.open("?game=shape-sudoku&level=4");
  await visit.says(/is damaged/);
  await visit.reaches({ givens });
  const kept = await visit.page.evaluate((key) => localStorage.getItem(`${key}.damaged-1`), key);
  assert.equal(kept, "torn");
  await visit.open("?game=shape-sudoku&level=4&data-dir=guest");
  assert.notEqual((await visit.reaches({ screen: "playing" })).givens, givens);
});
