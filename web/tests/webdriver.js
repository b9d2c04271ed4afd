// A player's visit in Firefox or WebKit. Playwright cannot drive Debian's builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder, By, until } from "selenium-webdriver";
import {
  controlNamed,
  DOUBLE_TAP_MS,
  eventually,
  middleOf,
  parse,
  PATIENCE_MS,
  stateWith,
} from "./visit.js";

/**
 * @typedef {import("./visit.js").State} State
 * @typedef {import("./visit.js").Control} Control
 * @typedef {{ driver: string, capabilities: Record<string, unknown> }} Engine
 */

/** Firefox is to look up no name and fetch nothing of its own. */
const QUIET_FIREFOX = {
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.trr.mode": 5,
  "dom.push.connection.enabled": false,
  "browser.region.network.url": "",
  "browser.newtabpage.enabled": false,
  "app.normandy.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
};

/** @type {Record<string, Engine>} */
export const ENGINES = {
  Firefox: {
    driver: "geckodriver",
    capabilities: { browserName: "firefox", "moz:firefoxOptions": { prefs: QUIET_FIREFOX } },
  },
  WebKit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

/** @returns {Promise<number>} A port that the system found free just now. */
async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return port;
}

export class BrowserWindow {
  /**
   * @param {import("selenium-webdriver").WebDriver} browser
   */
  constructor(browser) {
    this.browser = browser;
  }

  /**
   * Runs `play` in a fresh profile, on a screen of its own.
   * @param {Engine} engine
   * @param {(window: BrowserWindow) => Promise<void>} play
   * @returns {Promise<void>}
   */
  static async run({ driver, capabilities }, play) {
    const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1100x850x24"]);
    await once(screen, "spawn");
    const number = String(await once(screen.stdout, "data")).trim();
    const env = { ...process.env, DISPLAY: `:${number}`, GDK_BACKEND: "x11" };
    const port = await freePort();
    const address = `http://127.0.0.1:${port}`;
    const service = spawn(driver, ["--host=127.0.0.1", `--port=${port}`], { env, stdio: "ignore" });
    try {
      await once(service, "spawn");
      await eventually(() => fetch(`${address}/status`));
      const builder = new Builder().disableEnvironmentOverrides().withCapabilities(capabilities);
      const browser = await builder.usingServer(address).build();
      await play(new BrowserWindow(browser)).finally(() => browser.quit());
    } finally {
      service.kill();
      screen.kill();
    }
  }

  /**
   * @param {string} address
   * @returns {Promise<void>}
   */
  async open(address) {
    await this.browser.get(address);
    await this.#started();
  }

  /** @returns {Promise<void>} */
  async reload() {
    // geckodriver's own command is a forced reload, which passes the service worker by.
    const old = await this.browser.findElement(By.css("html"));
    await this.evaluate(() => void setTimeout(() => location.reload()));
    await this.browser.wait(until.stalenessOf(old), PATIENCE_MS);
    await this.#started();
  }

  /** @returns {Promise<State>} */
  async state() {
    return /** @type {State} */ (parse(await this.evaluate(() => pocketcade.state())));
  }

  /**
   * @param {Partial<State>} wanted
   * @returns {Promise<State>}
   */
  reaches(wanted) {
    return stateWith(wanted, () => this.state());
  }

  /**
   * @param {...string} keys
   * @returns {Promise<void>} Once the game has had them.
   */
  async press(...keys) {
    await this.browser
      .actions()
      .sendKeys(...keys)
      .perform();
    await this.#controls();
  }

  /**
   * Clicks the middle of each control in turn.
   * @param {...RegExp} labels
   * @returns {Promise<void>}
   */
  async click(...labels) {
    for (const wanted of labels) {
      const { x, y } = middleOf(await controlNamed(wanted, () => this.#controls()));
      const middle = { x: Math.round(x), y: Math.round(y), duration: 0 };
      await this.browser.actions().move(middle).press().release().perform();
      await sleep(DOUBLE_TAP_MS);
    }
  }

  /**
   * Runs `script` in the page.
   * @template {unknown[]} Arguments
   * @template Result
   * @param {(...values: Arguments) => Result} script
   * @param {Arguments} values
   * @returns {Promise<Awaited<Result>>}
   */
  evaluate(script, ...values) {
    return this.browser.executeScript(script, ...values);
  }

  /** @returns {Promise<Control[]>} */
  async #controls() {
    return /** @type {Control[]} */ (parse(await this.evaluate(() => pocketcade.controls())));
  }

  /** @returns {Promise<void>} */
  async #started() {
    const cover = await this.browser.wait(until.elementLocated(By.css("#cover")), PATIENCE_MS);
    await this.browser.wait(until.elementIsNotVisible(cover), PATIENCE_MS);
  }
}
