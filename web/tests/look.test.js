// The theme and the size of text, as the browser and the player set them, and the page of settings.

import assert from "node:assert/strict";
import { visiting } from "./suite.js";
import { controlNamed, eventually, UPRIGHT } from "./visit.js";

/** @typedef {import("./visit.js").Visit} Visit */

const [LIGHT, DARK] = ["#eaedf7", "#181a32"];

/**
 * Waits until the browser's bars have the app's background `colour`.
 * @param {Visit} visit
 * @param {string} colour
 * @returns {Promise<void>}
 */
function wears({ page }, colour) {
  const others = page.locator(`meta[name=theme-color]:not([content="${colour}"])`);
  return eventually(async () => assert.equal(await others.count(), 0));
}

/**
 * Waits until the button of the settings is `width` CSS pixels wide.
 * @param {Visit} visit
 * @param {number} width
 * @returns {Promise<void>}
 */
function hasButtonsOf(visit, width) {
  return eventually(async () => {
    const button = (await visit.controls()).find(({ label }) => label === "Settings");
    assert.equal(Math.round(button?.width ?? 0), width);
  });
}

visiting("the theme follows the system, until one is chosen", async (visit) => {
  await visit.open();
  await wears(visit, LIGHT);
  await visit.page.emulateMedia({ colorScheme: "dark" });
  await wears(visit, DARK);
  await visit.tap("Settings", "Light");
  await visit.reload();
  await wears(visit, LIGHT);
});

visiting(
  "the browser's zoom enlarges a page that is magnified already",
  async (visit) => {
    await visit.open();
    await hasButtonsOf(visit, 55);
    const chromium = await visit.page.context().newCDPSession(visit.page);
    const doubled = { width: 640, height: 450, deviceScaleFactor: 2, mobile: false };
    await chromium.send("Emulation.setDeviceMetricsOverride", doubled);
    await eventually(async () => assert.equal(await visit.page.evaluate(() => innerWidth), 640));
    await visit.press("ArrowDown");
    await visit.press("F10");
    await visit.says(/Settings/);
    await visit.press("Escape");
    await hasButtonsOf(visit, 55);
  },
  { viewport: { width: 1280, height: 900 } },
);

visiting("the browser's font size is followed", async (visit) => {
  const chromium = await visit.page.context().newCDPSession(visit.page);
  await chromium.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await visit.open();
  await hasButtonsOf(visit, 66);
});

visiting(
  "on a phone, text goes to 200% and back, and Back closes the settings",
  async (visit) => {
    await visit.open();
    await visit.tap("Settings", "200%");
    await visit.page.goBack();
    await hasButtonsOf(visit, 62);
    await visit.tap("Settings", "100%", "Close");
    await hasButtonsOf(visit, 44);
  },
  UPRIGHT,
);

visiting("a reload on the scores stays there, and Back leads to the launcher", async (visit) => {
  await visit.open();
  await visit.tap("Scores and settings");
  await visit.page.waitForFunction(() => String(history.state).includes("scores"));
  await visit.reload();
  await controlNamed("Export all", () => visit.controls());
  await visit.page.goBack();
  await controlNamed("Scores and settings", () => visit.controls());
  await visit.page.goForward();
  await controlNamed("Export all", () => visit.controls());
});
