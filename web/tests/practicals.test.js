// A lesson in Mechanics, with the parts that only the page has: its workers, files and links.

import assert from "node:assert/strict";
import { visiting } from "./suite.js";
import { eventually, UPRIGHT } from "./visit.js";

/**
 * Presses buttons as a screen reader does, wherever they are scrolled to.
 * @param {import("./visit.js").Visit} visit
 * @param {...string} names
 * @returns {Promise<void>}
 */
async function press(visit, ...names) {
  for (const name of names) {
    await visit.page.getByLabel(name, { exact: true }).last().dispatchEvent("click");
    await visit.controls();
  }
}

visiting(
  "a sweep gives g, which is there after a reload",
  async (visit) => {
    await visit.open("?game=mechanics&scene=pendulum");
    await visit.tap("Notebook", "Sweep: Length");
    await visit.says(/A table of 16 rows/);
    await visit.tap("Graph");
    await visit.says(/g = 9\.8[01]/);
    await visit.reload();
    await visit.tap("Notebook", "Graph");
    await visit.says(/g = 9\.8[01]/);
  },
  UPRIGHT,
);

visiting("a long recording in UTF-16 with decimal commas gives its period", async (visit) => {
  const row = (/** @type {number} */ time) =>
    `${time};${0.2 * Math.cos((2 * Math.PI * time) / 1.25)}`;
  const rows = Array.from({ length: 300_000 }, (_, index) => row(index / 64).replaceAll(".", ","));
  const buffer = Buffer.from(`\ufefft (s);x (m)\r\n${rows.join("\r\n")}`, "utf16le");
  await visit.open("?game=mechanics&scene=pendulum");
  await visit.tap("Notebook", "Real data");
  const [chooser] = await Promise.all([
    visit.page.waitForEvent("filechooser"),
    visit.tap("Open a file"),
  ]);
  await chooser.setFiles({ name: "swing.csv", mimeType: "text/csv", buffer });
  await visit.says(/A table of 300.?000 rows/);
  await press(visit, "Graph", "Fit", "Oscillation");
  await visit.says(/period = 1\.2(5|499)/);
});

visiting("a homework link asks for the pupil's number, and a reload keeps it", async (visit) => {
  const { page } = visit;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit.open("?game=mechanics&scene=pendulum");
  await press(visit, "Show", "Set as homework");
  await visit.says(/Ready: 30 pupils/);
  await press(visit, "Copy the link");
  const link = await eventually(async () => {
    const text = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(text, /homework/);
    return text;
  });
  await eventually(() => assert.match(page.url(), /homework/));
  await visit.reload();
  await visit.tap("Edit");

  await visit.open(link.slice(link.indexOf("?")).replace("?", "?data-dir=pupil&"));
  await visit.tap(/Your number in the class/);
  await visit.press("7 Enter");
  await visit.says(/Given: /);
  const given = /Given: [^.]*\.\d*/.exec(await visit.status())?.[0] ?? "";
  await eventually(() => assert.match(page.url(), /pupil=7/));
  await visit.reload();
  await eventually(async () => assert.ok((await visit.status()).includes(given)));
  assert.ok((await visit.controls()).every(({ label }) => label !== "Edit"));
});
