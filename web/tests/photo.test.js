// A Sudoku from a picture, with the reader as a module of its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { putOnDisk } from "./photos.js";
import { gzippedSize } from "./server.js";
import { visiting } from "./suite.js";
import { UPRIGHT } from "./visit.js";

const PUZZLE = "....6..37.75..94.1.....5.6..86..17.....2.3.....26..89..3.9.....5.41..67.16..7....";

test("gzipped, the reader of photos is at most 300 KB", () => {
  const size = gzippedSize(/sudoku-photo|\/worker\.js/);
  assert.ok(size > 0 && size <= 300_000, `it has ${size} bytes`);
});

visiting(
  "the page's own board, with its notes, is read from a screenshot in both themes, offline",
  async (visit) => {
    const paths = [];
    for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
      await visit.page.emulateMedia({ colorScheme });
      await visit.open(`?game=shape-sudoku&puzzle=${PUZZLE}&data-dir=${colorScheme}`);
      await visit.reaches({ givens: PUZZLE });
      await visit.press("a");
      paths.push(putOnDisk(`${colorScheme}.png`, await visit.page.screenshot()));
    }
    await visit.page.evaluate(() => navigator.serviceWorker.ready);
    await visit.page.context().setOffline(true);
    for (const [index, path] of paths.entries()) {
      await visit.open(`?game=shape-sudoku&size=4&data-dir=reader${index}`);
      const opening = visit.page.waitForEvent("filechooser");
      await visit.tap("New", "From a photo");
      await (await opening).setFiles(path);
      await visit.says(/It has one solution/);
      await visit.tap("Play");
      await visit.reaches({ givens: PUZZLE });
    }
  },
  UPRIGHT,
);

visiting("a screenshot that is pasted in the launcher is read", async (visit) => {
  await visit.open(`?game=shape-sudoku&puzzle=${PUZZLE}`);
  await visit.reaches({ givens: PUZZLE });
  await visit.controls();
  const bytes = [...(await visit.page.screenshot())];
  await visit.open("?data-dir=other");
  await visit.page.evaluate((bytes) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([new Uint8Array(bytes)], "a.png", { type: "image/png" }));
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, bytes);
  await visit.says(/It has one solution/);
});
