// A player's visit to the built site in headless Chromium.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { Server } from "./server.js";

/**
 * @typedef {import("playwright-core").Browser} Browser
 * @typedef {import("playwright-core").BrowserContextOptions} Device
 * @typedef {import("playwright-core").Page} Page
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ label: string, x: number, y: number, width: number, height: number }} Control
 * @typedef {{ x: number, y: number, vx: number, vy: number }} Corner
 *
 * @typedef {object} State The fields of every game's state that the tests read.
 * @property {string} game
 * @property {number} frame
 * @property {number} time
 * @property {unknown[]} bodies
 * @property {string} screen
 * @property {[number, number]} cursor
 * @property {number} size
 * @property {string} givens
 * @property {string} cells
 * @property {string[]} rules
 * @property {unknown} colours
 * @property {number} cols
 * @property {{ state: string, face: number | null, shows: unknown }[]} cards
 * @property {number} seconds
 * @property {number} attempts
 * @property {boolean} noting
 * @property {number} turn
 * @property {string} border
 * @property {boolean} soft
 * @property {boolean} running
 * @property {number} dial
 * @property {string[]} effects
 * @property {Corner[]} corners
 * @property {{ total: number }} energy
 */

const PHONE = { hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const UPRIGHT = { ...PHONE, viewport: { width: 360, height: 640 } };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };
/** Small, as Chromium draws in software here. */
const WINDOW = { hasTouch: true, viewport: { width: 800, height: 600 } };
/** A tap that comes sooner after another does not act on a screen that the other brought up. */
export const DOUBLE_TAP_MS = 420;
export const PATIENCE_MS = 60_000;

/** @returns {Promise<Browser>} The browser that `CHROMIUM` names, or else the one on `PATH`. */
export function launch() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
  assert.ok(executablePath, "Install Chromium, or set CHROMIUM to its path.");
  return chromium.launch({
    executablePath,
    args: ["--disable-quic", "--enable-unsafe-swiftshader"],
  });
}

/**
 * @param {string} json
 * @returns {unknown}
 */
export function parse(json) {
  return JSON.parse(json);
}

/**
 * Waits until `check` passes, and fails as it does if it never will.
 * @template T
 * @param {() => Promise<T> | T} check
 * @returns {Promise<T>}
 */
export async function eventually(check) {
  for (const start = Date.now(); ; await sleep(30)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() - start > PATIENCE_MS) throw error;
    }
  }
}

/**
 * Waits until the state has all the fields of `wanted`.
 * @param {Partial<State>} wanted
 * @param {() => Promise<State>} read
 * @returns {Promise<State>}
 */
export function stateWith(wanted, read) {
  return eventually(async () => {
    const state = await read();
    assert.deepEqual(state, { ...state, ...wanted });
    return state;
  });
}

/**
 * Waits until there is a control with the label `wanted`.
 * @param {string | RegExp} wanted
 * @param {() => Promise<Control[]>} read
 * @returns {Promise<Control>}
 */
export function controlNamed(wanted, read) {
  return eventually(async () => {
    const controls = await read();
    const control = controls.find(({ label }) =>
      typeof wanted === "string" ? label === wanted : wanted.test(label),
    );
    assert.ok(control, `no ${wanted} among ${controls.map(({ label }) => label).join(" | ")}`);
    return control;
  });
}

/**
 * @param {Control} control
 * @returns {Point}
 */
export function middleOf({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}

export class Visit {
  /** @type {string[]} Console errors, exceptions and requests to other origins. */
  faults = [];

  /**
   * @param {Page} page
   * @param {Server} server
   */
  constructor(page, server) {
    this.page = page;
    this.server = server;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("console", (line) => line.type() === "error" && this.faults.push(line.text()));
    page.context().on("request", (request) => {
      // A blob is a file in the page's own memory.
      const isOwn = [server.url, "blob:"].some((start) => request.url().startsWith(start));
      if (!isOwn) this.faults.push(request.url());
    });
  }

  /**
   * Runs `play` in a fresh profile with a server of its own, and fails if there was any fault.
   * @param {Browser} browser
   * @param {(visit: Visit) => Promise<void>} play
   * @param {Device} [device]
   * @returns {Promise<void>}
   */
  static async run(browser, play, device = WINDOW) {
    const [server, context] = [await Server.start(), await browser.newContext(device)];
    try {
      const visit = new Visit(await context.newPage(), server);
      await play(visit);
      assert.deepEqual(visit.faults, []);
    } finally {
      await context.close();
      server.stop();
    }
  }

  /**
   * @param {string} [query]
   * @returns {Promise<void>}
   */
  async open(query = "") {
    await this.page.goto(this.server.url + query);
    await this.#started();
  }

  /** @returns {Promise<void>} */
  async reload() {
    await this.page.reload();
    await this.#started();
  }

  /** @returns {Promise<State>} */
  async state() {
    return /** @type {State} */ (parse(await this.page.evaluate(() => pocketcade.state())));
  }

  /**
   * @param {Partial<State>} wanted
   * @returns {Promise<State>}
   */
  reaches(wanted) {
    return stateWith(wanted, () => this.state());
  }

  /**
   * Waits until the text for screen readers matches.
   * @param {RegExp} pattern
   * @returns {Promise<void>}
   */
  says(pattern) {
    return eventually(async () => assert.match(await this.status(), pattern));
  }

  /** @returns {Promise<string>} It fails unless exactly one element has the role. */
  async status() {
    return (await this.page.getByRole("status").textContent()) ?? "";
  }

  /** @returns {Promise<Control[]>} */
  async controls() {
    return /** @type {Control[]} */ (parse(await this.page.evaluate(() => pocketcade.controls())));
  }

  /**
   * @param {string} keys Playwright's names, with spaces between.
   * @returns {Promise<void>} Once the game has had them.
   */
  async press(keys) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
    await this.controls();
  }

  /**
   * Touches the middle of each control in turn.
   * @param {...(string | RegExp)} labels
   * @returns {Promise<void>} Once the game has had the touches.
   */
  async tap(...labels) {
    for (const wanted of labels) {
      const { x, y } = middleOf(await controlNamed(wanted, () => this.controls()));
      await this.page.touchscreen.tap(x, y);
      await this.#touchEnded();
    }
  }

  /**
   * Rests a finger on a control for longer than egui's own limit for a click, and lifts it.
   * @param {string} label
   * @returns {Promise<void>} Once the game has had the touch.
   */
  async hold(label) {
    await this.#touchAlong([middleOf(await controlNamed(label, () => this.controls()))], 1200);
  }

  /**
   * Draws a finger from one place to another.
   * @param {[number, number]} from
   * @param {[number, number]} to
   * @returns {Promise<void>}
   */
  async swipe([x, y], [toX, toY]) {
    const shares = [0, 0.25, 0.5, 0.75, 1];
    const path = shares.map((share) => ({ x: x + share * (toX - x), y: y + share * (toY - y) }));
    await this.#touchAlong(path, 0);
  }

  /**
   * Takes a finger through `path` at one point a frame, rests it, and lifts it.
   * @param {Point[]} path
   * @param {number} restMs
   * @returns {Promise<void>}
   */
  async #touchAlong(path, restMs) {
    const screen = await this.page.context().newCDPSession(this.page);
    for (const [index, point] of path.entries()) {
      const type = index ? "touchMove" : "touchStart";
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [point] });
      await this.controls();
    }
    await sleep(restMs);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.#touchEnded();
  }

  /** @returns {Promise<void>} Once the next touch would not be the second of a double tap. */
  async #touchEnded() {
    // The app takes one edge of a pointer a frame, and a touch has two.
    for (let edge = 0; edge < 2; edge++) await this.controls();
    await sleep(DOUBLE_TAP_MS);
  }

  /** @returns {Promise<void>} */
  async #started() {
    await this.page.locator("#cover").waitFor({ state: "hidden" });
  }
}
