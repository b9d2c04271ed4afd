// One scene in another site's page.

import assert from "node:assert/strict";
import { visiting } from "./suite.js";
import { eventually } from "./visit.js";

visiting(
  "the code that Share offers shows the scene in a frame, which stores nothing",
  async (visit) => {
    const { page, server } = visit;
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await visit.open("?game=mechanics&scene=pendulum");
    await visit.tap("Share", /^Copy as code/);
    const code = await eventually(async () => {
      const text = await page.evaluate(() => navigator.clipboard.readText());
      assert.match(text, /^<iframe src="[^"]*embed[^"]*" title="/);
      return text;
    });

    const classroom = await page.context().browser()?.newContext();
    assert.ok(classroom);
    try {
      server.files.set("class.html", Buffer.from(`<!doctype html><title>Class</title>${code}`));
      const site = await classroom.newPage();
      await site.goto(`${server.url}class.html`);
      const entries = await site.evaluate(() => history.length);
      const frame = site.frameLocator("iframe");
      await frame.getByRole("button", { name: "Go", exact: true }).dispatchEvent("click");
      await frame.getByRole("button", { name: "Pause", exact: true }).waitFor();
      assert.equal(await frame.getByRole("slider", { name: /Length/ }).count(), 1);
      assert.equal(await frame.getByRole("button", { name: /Settings|Share|Scenes/ }).count(), 0);
      const kept = await site.evaluate(async () => [
        localStorage.length,
        (await indexedDB.databases()).length,
        (await navigator.serviceWorker.getRegistrations()).length,
        history.length,
      ]);
      assert.deepEqual(kept, [0, 0, 0, entries]);
    } finally {
      await classroom.close();
    }
  },
);
