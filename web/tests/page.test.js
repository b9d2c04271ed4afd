// Links, phones, messages and the page's cost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MAIN_MODULE, gzippedSize } from "./server.js";
import { setTimeStopped, spyOnFrames } from "./spies.js";
import { visiting } from "./suite.js";
import { controlNamed, eventually, middleOf, SIDEWAYS, UPRIGHT } from "./visit.js";

const PUZZLE = "12.4..1.2.4..3.1";

test("gzipped, the main module is at most 2.7 MB and the site 3.3 MB", () => {
  const [main, site] = [gzippedSize(MAIN_MODULE), gzippedSize()];
  assert.ok(main > 0 && main <= 2_700_000, `the main module has ${main} bytes`);
  assert.ok(site <= 3_300_000, `the site has ${site} bytes`);
});

visiting("Share copies a link that opens the same puzzle or scene", async (visit) => {
  await visit.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  for (const query of ["game=shape-sudoku&level=2", "game=soft-square&start=200,99&utm_source=x"]) {
    await visit.open(`?${query}`);
    await visit.tap("Share");
    const { game, givens, corners } = await visit.state();
    const link = await visit.page.evaluate(() => navigator.clipboard.readText());
    assert.ok(link.startsWith(`${visit.server.url}?game=${game}&`), link);
    await visit.open(`${new URL(link).search}&data-dir=friend`);
    await visit.reaches(givens ? { givens } : { corners });
  }
});

visiting("a bad parameter gets a message, as plain text", async (visit) => {
  await visit.open("?game=<b>x</b>");
  await visit.says(/there is no game “<b>x<\/b>”/);
  assert.equal(await visit.page.locator("b").count(), 0);
  await visit.open("?game=shape-sudoku&seed=-1");
  await visit.says(/“seed” takes a whole number/);
  await visit.open("?tilt=20");
  await visit.says(/“tilt” is given without a game/);
  await visit.press("Enter");
  await visit.reaches({ game: "shape-sudoku" });
});

visiting("a puzzle is opened from a file in UTF-16", async (visit) => {
  await visit.open("?game=shape-sudoku&level=1");
  await visit.tap(/^New/);
  const [chooser] = await Promise.all([
    visit.page.waitForEvent("filechooser"),
    visit.tap("Open a file…"),
  ]);
  const buffer = Buffer.from(`\ufeff${PUZZLE}`, "utf16le");
  await chooser.setFiles({ name: "one.txt", mimeType: "text/plain", buffer });
  await visit.reaches({ givens: PUZZLE });
});

visiting("the settings lead to the licences, and Back leads to the round", async (visit) => {
  await visit.open(`?game=shape-sudoku&puzzle=${PUZZLE}`);
  await visit.tap("Settings");
  const { x, y } = middleOf(await controlNamed("Licences", () => visit.controls()));
  await visit.page.touchscreen.tap(x, y);
  await visit.page.getByText("UBUNTU FONT LICENCE").waitFor();
  await visit.page.goBack();
  await visit.reaches({ givens: PUZZLE });
});

for (const [name, phone] of Object.entries({ upright: UPRIGHT, sideways: SIDEWAYS })) {
  visiting(
    `a phone held ${name} gets a sharp page that fits, with targets of 44 pixels`,
    async (visit) => {
      const { width, height } = phone.viewport;
      await visit.open();
      const sizes = await visit.page.locator("canvas").evaluate((canvas) => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        const pixels = ["width", "height"].map((side) => Number(canvas.getAttribute(side)));
        return [scrollWidth, scrollHeight, ...pixels];
      });
      const ratio = phone.deviceScaleFactor;
      assert.deepEqual(sizes, [width, height, width * ratio, height * ratio]);

      // The launcher, the lab, the large view, the handheld, and the menus.
      const walk = ["Shift", "ArrowDown Enter", "Home ArrowRight Enter Enter", "F2", "F2 Escape"];
      for (const keys of [...walk, "Home ArrowRight Enter", "ArrowUp Enter"]) {
        await visit.press(keys);
        const controls = (await visit.controls()).filter(({ label }) => label);
        assert.ok(controls.length > 3);
        const small = controls.filter((it) => Math.min(it.width, it.height) < 43.9);
        assert.deepEqual(small, [], `after ${keys}`);
      }
    },
    phone,
  );
}

visiting("nothing is drawn while nothing changes", async (visit) => {
  await visit.page.addInitScript(spyOnFrames);
  const framesInTwoSeconds = async () => {
    await visit.page.evaluate(() => (globalThis.spied = []));
    await visit.page.waitForTimeout(2000);
    return visit.page.evaluate(() => spied.length);
  };
  await visit.open("?game=soft-square");
  assert.ok(await visit.page.evaluate(() => spied.length), "the spy sees frames");
  await eventually(async () => assert.equal(await framesInTwoSeconds(), 0));
  await visit.open("?game=shape-sudoku&level=1");
  // The clock changes once a second, and the LCD's cursor twice.
  await eventually(async () => assert.ok((await framesInTwoSeconds()) <= 2 * 3));
});

visiting("with reduced motion, and only then, a card turns in no time", async (visit) => {
  await visit.open("?game=matching-pairs&seed=7&relaxed");
  await visit.press("Enter");
  const cards = { clip: { x: 0, y: 150, width: 800, height: 200 } };
  for (const reducedMotion of /** @type {const} */ (["reduce", "no-preference"])) {
    await visit.page.emulateMedia({ reducedMotion });
    await visit.press("ArrowRight");
    await visit.page.evaluate(setTimeStopped, true);
    await visit.press("Enter");
    await visit.controls();
    const atOnce = await visit.page.screenshot(cards);
    await visit.page.evaluate(setTimeStopped, false);
    await visit.page.waitForTimeout(1000);
    await visit.controls();
    const later = await visit.page.screenshot(cards);
    assert.equal(atOnce.equals(later), reducedMotion === "reduce", reducedMotion);
  }
});

visiting("it can be installed", async (visit) => {
  await visit.open();
  const chromium = await visit.page.context().newCDPSession(visit.page);
  const { errors, url } = await chromium.send("Page.getAppManifest");
  assert.deepEqual([url, errors], [`${visit.server.url}manifest.json`, []]);
  const { installabilityErrors } = await chromium.send("Page.getInstallabilityErrors");
  const reasons = installabilityErrors.map(({ errorId }) => errorId);
  assert.deepEqual(
    reasons.filter((reason) => reason !== "in-incognito"),
    [],
  );
});

visiting("it shows that it is loading, and says if it cannot load or draw", async (visit) => {
  const { page, server } = visit;
  /** @type {Promise<import("playwright-core").Route>} */
  const module = new Promise((asked) => void page.route("**/*.wasm", asked));
  await page.goto(server.url, { waitUntil: "commit" });
  await page.getByRole("progressbar").waitFor();
  await (await module).fulfill({ body: "torn" });
  await page.getByRole("alert").getByText("could not be loaded").waitFor();

  await page.unrouteAll();
  await page.route("**/*.wasm", (route) => route.fulfill({ body: "too new" }));
  await page.addInitScript(() => Reflect.deleteProperty(window, "OffscreenCanvas"));
  await page.reload();
  await page.getByRole("alert").getByText("Safari 16.4").waitFor();

  await page.unrouteAll();
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.reload();
  await page.getByRole("alert").getByText("WebGL").waitFor();
  assert.ok(await page.getByRole("progressbar").isHidden());
});

visiting("where the clipboard refuses, Share shows the link to copy by hand", async (visit) => {
  await visit.page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("Not allowed."));
  });
  await visit.open(`?game=shape-sudoku&puzzle=${PUZZLE}`);
  await visit.tap("Share");
  assert.match(await visit.page.locator("dialog textarea").inputValue(), /puzzle=12\.4/);
  assert.doesNotMatch((await visit.page.locator("body").textContent()) ?? "", /is copied/);
});
