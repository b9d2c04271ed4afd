// Each game in Firefox and in WebKit, by keys and by clicks, over a reload and with no server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { native } from "./native.js";
import { Server } from "./server.js";
import { eventually, parse } from "./visit.js";
import { ENGINES, BrowserWindow } from "./webdriver.js";

/**
 * @typedef {import("./visit.js").State} State
 *
 * @typedef {object} Round
 * @property {string} query The link that opens it.
 * @property {(window: BrowserWindow) => Promise<Partial<State>>} begin Gives what must be kept.
 * @property {(window: BrowserWindow) => Promise<unknown>} finish
 */

/** @type {Record<string, Round>} */
const ROUNDS = {
  "Soft Square": {
    query: "?game=soft-square",
    async begin(window) {
      await window.press("C", "g");
      await window.click(/^Keys$/, /^R soft$/);
      await window.reaches({ border: "green", soft: true });
      return { border: "green", soft: true };
    },
    async finish(window) {
      const { corners } = await window.state();
      await window.press("1", "g");
      await window.reaches({ effects: ["gravity"], running: true });
      await eventually(async () => assert.notDeepEqual((await window.state()).corners, corners));
    },
  },
  "Shape Sudoku": {
    query: "?game=shape-sudoku&puzzle=..34.4.221.34.2.",
    async begin(window) {
      await window.click(/^Row 1, column 1\b/, /^Shape 1\b/);
      await window.press(Key.RIGHT, "2");
      const { cells } = await window.reaches({ cells: "1234.4.221.34.2." });
      return { cells };
    },
    async finish(window) {
      await window.press(Key.RETURN);
      await window.reaches({ screen: "playing" });
      await window.press(Key.DOWN, Key.LEFT, "3", Key.RIGHT, Key.RIGHT, "1", Key.DOWN, "4");
      await window.press(Key.DOWN, Key.LEFT, "3", Key.RIGHT, Key.RIGHT, "1");
      await window.reaches({ screen: "done" });
    },
  },
  "Matching Pairs": {
    query: "?game=matching-pairs&seed=7&relaxed",
    async begin(window) {
      await window.click(/^Easy\b/, /^Row 1, column 1\b/);
      await window.press(Key.RIGHT, Key.SPACE);
      await window.reaches({ attempts: 1, cursor: [0, 1] });
      return { attempts: 1, cursor: [0, 1] };
    },
    async finish(window) {
      await window.press(Key.RETURN);
      await window.reaches({ screen: "playing" });
      await window.press(Key.SPACE, Key.DOWN, Key.SPACE, Key.RIGHT, Key.SPACE);
      await window.reaches({ attempts: 2 });
    },
  },
  Mechanics: {
    query: "?game=mechanics&scene=pendulum",
    async begin(window) {
      await window.click(/^Go\b/);
      await eventually(async () => assert.ok((await window.state()).time > 0));
      await window.press("p");
      await window.reaches({ running: false });
      await window.click(/^Reset$/, /^Edit$/, /^Disc$/);
      await eventually(async () => assert.equal((await window.state()).bodies.length, 2));
      return { bodies: (await window.state()).bodies };
    },
    async finish(window) {
      await window.press("g");
      await eventually(async () => assert.ok((await window.state()).time > 0));
    },
  },
};

/**
 * @param {BrowserWindow} window
 * @returns {Promise<void>}
 */
async function checkBits(window) {
  const keys = "g wait:600";
  const json = await window.evaluate(
    (keys) => pocketcade.run("game=mechanics&scene=double-pendulum", keys),
    keys,
  );
  const state = native(["run", "mechanics", "--scene", "double-pendulum", "--keys", keys]);
  assert.deepEqual(parse(json), parse(state));
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(name, async (tests) => {
    const server = await Server.start();
    tests.after(() => server.stop());
    await BrowserWindow.run(engine, async (window) => {
      /** @type {Map<string, { address: string, state: Partial<State> }>} */
      const kept = new Map();
      for (const [game, { query, begin }] of Object.entries(ROUNDS)) {
        await tests.test(`${game} is played, and outlasts a reload`, async () => {
          await window.open(server.url + query);
          const state = await begin(window);
          await window.reload();
          await window.reaches(state);
          kept.set(game, { address: await window.browser.getCurrentUrl(), state });
        });
      }
      await tests.test("chaotic motion gives the native bits", () => checkBits(window));

      const hasWorker = () => navigator.serviceWorker.controller !== null;
      await eventually(async () => assert.ok(await window.evaluate(hasWorker)));
      server.stop();
      for (const [game, { finish }] of Object.entries(ROUNDS)) {
        await tests.test(`${game} starts with no server, and goes on`, async () => {
          const { address, state } = kept.get(game) ?? assert.fail("the round was not begun");
          await window.open(address);
          await window.reaches(state);
          await finish(window);
        });
      }
      await tests.test("the licences open with no server", async () => {
        await window.browser.get(`${server.url}notices.html`);
        assert.match(await window.evaluate(() => document.body.innerText), /UBUNTU FONT LICENCE/);
      });
    });
  });
}
