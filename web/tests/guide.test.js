// The build guide, and what its Flash button says before it reaches a board.

import assert from "node:assert/strict";
import { native, visiting } from "./suite.js";
import { eventually, UPRIGHT } from "./visit.js";

/**
 * @param {import("./visit.js").Visit} visit
 * @returns {Promise<unknown>}
 */
function openGuide(visit) {
  return visit.page.goto(`${visit.server.url}handheld.html`);
}

visiting("the launcher leads to the guide and back, offline too", async (visit) => {
  await visit.open();
  await visit.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  visit.server.stop();
  const { x, y } = await eventually(async () => {
    const link = (await visit.controls()).find(({ label }) => label === "Build the handheld");
    return link ?? assert.fail("The launcher has no link to the guide.");
  });
  await visit.page.touchscreen.tap(x + 20, y + 20);
  await visit.page.getByRole("button", { name: "Flash" }).waitFor();
  await visit.page.getByRole("link", { name: "Play Pocketcade" }).click();
  await visit.page.locator("canvas").waitFor();
});

visiting(
  "the guide fits a phone with every part unfolded, and shows its pictures",
  async (visit) => {
    await openGuide(visit);
    for (const summary of await visit.page.locator("summary").all()) await summary.tap();
    assert.equal(await visit.page.evaluate(() => document.documentElement.scrollWidth), 360);
    const pictures = await visit.page.evaluate(() =>
      [...document.images].map((image) => image.naturalWidth > 0 && image.alt !== ""),
    );
    assert.deepEqual(pictures, [true, true, true, true]);
  },
  UPRIGHT,
);

/**
 * The elements that reach past the side of the window, or that scroll sideways.
 * @param {import("./visit.js").Visit} visit
 * @returns {Promise<string[]>}
 */
function tooWide({ page }) {
  return page.evaluate(() =>
    [...document.querySelectorAll("html, body, body :not(input)")]
      .filter(
        (it) =>
          (it.scrollWidth > it.clientWidth + 1 && it.clientWidth > 0) ||
          it.getBoundingClientRect().right > document.documentElement.clientWidth + 1,
      )
      .map((it) => it.outerHTML.slice(0, 80)),
  );
}

/**
 * Checks each page of text with all its parts shown.
 * @param {import("./visit.js").Visit} visit
 * @returns {Promise<void>}
 */
async function fitsEveryPage(visit) {
  for (const name of ["notices.html", "handheld.ro.html", "handheld.html"]) {
    await visit.page.goto(`${visit.server.url}${name}`);
    if (name !== "notices.html") await visit.page.locator("[value=own]").check();
    await visit.page.evaluate(() => {
      for (const part of document.querySelectorAll("details")) part.open = true;
    });
    assert.deepEqual(await tooWide(visit), [], name);
  }
}

for (const width of [195, 360, 560]) {
  visiting(`no page of text scrolls sideways in ${String(width)} pixels`, fitsEveryPage, {
    viewport: { width, height: 640 },
  });
}

visiting(
  "the guide has the console's theme and text size before its body, and still fits a phone",
  async (visit) => {
    await visit.open();
    await visit.tap("Settings", "Dark", "200%");
    await visit.page.waitForFunction(() =>
      localStorage.getItem("pocketcade/profile.save")?.includes('"text-size":"200"'),
    );
    await visit.page.addInitScript(() => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector("body")) return;
        document.body.dataset.firstTheme = document.documentElement.style.colorScheme;
        observer.disconnect();
      }).observe(document, { childList: true, subtree: true });
    });
    await fitsEveryPage(visit);
    const look = await visit.page.evaluate(() => {
      const { backgroundColor, fontSize } = getComputedStyle(document.documentElement);
      return [document.body.dataset.firstTheme, backgroundColor, fontSize];
    });
    assert.deepEqual(look, ["dark", "rgb(24, 26, 50)", "33.6px"]);
  },
  UPRIGHT,
);

visiting(
  "without Web Serial the guide says so, and offers the program's hex files",
  async (visit) => {
    await visit.page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serial"));
    await openGuide(visit);
    await visit.page.getByText("This browser cannot flash a board").waitFor();
    assert.equal(await visit.page.getByRole("button").count(), 0);
    for (const build of ["uno", "uno-oled", "atmega324"]) {
      const path = `firmware/pocketcade-${build}.hex`;
      assert.equal(await visit.page.locator(`a[download][href="${path}"]`).count(), 1);
      assert.equal(
        String(visit.server.files.get(path)).trim(),
        native(["firmware", build, "--out", "-"]),
      );
    }
  },
);

visiting("a port that is not chosen, not allowed or busy gets its cure", async (visit) => {
  await visit.page.addInitScript(() => {
    const fail = (/** @type {string} */ name) => Promise.reject(new DOMException("", name));
    const answers = [
      () => fail("NotFoundError"),
      () => fail("SecurityError"),
      () => Promise.resolve({ open: () => fail("NetworkError") }),
    ];
    Object.defineProperty(navigator, "serial", {
      value: { requestPort: () => answers.shift()?.() },
    });
  });
  await openGuide(visit);
  await visit.page.getByRole("radio", { name: "OLED" }).check();
  await visit.page.keyboard.press("Tab");
  for (const cure of [
    /^No port was chosen/,
    /Allow them in the site/,
    /Close any program.*dialout/,
  ]) {
    await visit.page.keyboard.press("Enter");
    await visit.says(cure);
  }
});

visiting("firmware that came damaged never reaches the port", async (visit) => {
  const path = "firmware/pocketcade-uno.hex";
  visit.server.files.set(path, visit.server.files.get(path)?.subarray(0, 9000) ?? Buffer.alloc(0));
  await visit.page.addInitScript(() => {
    const port = { open: () => console.error("The port was opened.") };
    Object.defineProperty(navigator, "serial", {
      value: { requestPort: () => Promise.resolve(port) },
    });
  });
  await openGuide(visit);
  await visit.page.getByRole("radio", { name: "LCD" }).check();
  await visit.page.getByRole("button", { name: "Flash" }).click();
  await visit.says(/^The firmware could not be loaded/);
});

visiting("the guide's first link plays the handheld", async (visit) => {
  await openGuide(visit);
  await visit.page.getByRole("link", { name: "Play it first" }).click();
  await visit.page.locator("canvas").waitFor();
  assert.match(visit.page.url(), /\?game=handheld/);
});

visiting("a file that will not do is refused before a port is asked for", async (visit) => {
  await visit.page.addInitScript(() => {
    const requestPort = () => Promise.reject(new DOMException("", "NotFoundError"));
    Object.defineProperty(navigator, "serial", { value: { requestPort } });
  });
  await openGuide(visit);
  const chooser = visit.page.getByLabel("Hex file", { exact: true });
  const button = visit.page.getByRole("button", { name: "Flash" });
  assert.equal(await chooser.isVisible(), false);
  await visit.page.getByRole("radio", { name: "Your own hex file" }).check();
  await button.click();
  await visit.says(/^Choose your hex file first/);

  const good = String(visit.server.files.get("firmware/pocketcade-uno.hex"));
  /** @type {[Buffer, RegExp][]} */
  const files = [
    [Buffer.from(good.replace("\n:10", "\n:11")), /^Line 2 has a wrong checksum/],
    [Buffer.from(`\uFEFF${good}`, "utf16le"), /^No port was chosen/],
    [Buffer.from(`:017E00000081\n${good}`), /reach the bootloader.* 32256 bytes/],
    [Buffer.from("<b>Not found</b>"), /^This is not an Intel HEX file/],
    [Buffer.from(good.toLowerCase()), /^No port was chosen/],
    [Buffer.alloc(2 << 20), /far too large/],
    [Buffer.from(good.slice(good.indexOf("\n"))), /nothing at address 0/],
    [Buffer.from(String(visit.server.files.get("firmware/pocketcade-atmega324.hex"))), /ATmega324/],
  ];
  for (const [buffer, words] of files) {
    await chooser.setInputFiles({ name: "mine.hex", mimeType: "text/plain", buffer });
    assert.equal(await visit.status(), "");
    await button.click();
    await visit.says(words);
  }
});

visiting("on Android the guide blames the system, and not the cable", async (visit) => {
  await openGuide(visit);
  assert.equal(await visit.page.getByRole("note").count(), 0);
  await visit.page.addInitScript(() => {
    const requestPort = () => Promise.reject(new DOMException("", "NotFoundError"));
    Object.defineProperty(navigator, "serial", { value: { requestPort } });
    Object.defineProperty(navigator, "userAgent", { value: "Mozilla/5.0 (Linux; Android 10; K)" });
  });
  await openGuide(visit);
  await visit.page.getByRole("note").getByText("Bluetooth only").waitFor();
  await visit.page.getByRole("radio", { name: "OLED" }).check();
  await visit.page.getByRole("button", { name: "Flash" }).click();
  await visit.says(/^No port was chosen\. Most Android devices/);
  assert.doesNotMatch(await visit.status(), /cable/);
});
