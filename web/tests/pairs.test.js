// Matching Pairs in a child's hands, and with a family's photos.

import assert from "node:assert/strict";
import { keepPhotos, putOnDisk, takePhotos } from "./photos.js";
import { visiting } from "./suite.js";
import { eventually, UPRIGHT } from "./visit.js";

visiting(
  "random taps never leave a relaxed round, and never hide a miss in its first second",
  async (visit) => {
    await visit.open("?game=matching-pairs&seed=7&relaxed&pairs=4");
    await eventually(() => assert.match(visit.page.url(), /deck=pictures/));
    // `TAPS=5000 npm test` keeps at it for longer.
    const [address, taps] = [visit.page.url(), Number(process.env.TAPS ?? 300)];
    let [chance, missedAt, misses] = [1, 0, 0];
    const share = () => (chance = (chance * 48271) % 2147483647) / 2147483647;
    for (let [tap, miss] = [0, -1]; tap < taps; tap++) {
      const before = Date.now();
      await visit.page.touchscreen.tap(360 * share(), 640 * share());
      await visit.controls();
      await visit.controls();
      const { screen, cards, attempts } = await visit.state();
      assert.match(screen, /playing|over/);
      const faces = new Set(cards.filter((it) => it.state === "up").map((it) => it.face));
      const shown = faces.size === 2 ? attempts : -1;
      if (miss >= 0 && shown !== miss) assert.ok(Date.now() - missedAt >= 1000);
      if (shown >= 0 && shown !== miss) [missedAt, misses] = [before, misses + 1];
      miss = shown;
    }
    assert.ok(misses > 0);
    assert.equal(visit.page.url(), address);
  },
  { ...UPRIGHT, deviceScaleFactor: 1 },
);

visiting(
  "photos become a deck that is kept in IndexedDB, and is played offline",
  async (visit) => {
    await visit.open("?game=matching-pairs&face-up");
    await keepPhotos(visit, [...(await takePhotos(visit, 3)), putOnDisk("odd.jpg", "no picture")]);
    await visit.page.evaluate(() => navigator.serviceWorker.ready);
    await visit.tap("3 pairs", "Row 1, column 1");
    await visit.says(/photo [012], picked/);
    const table = { clip: { x: 0, y: 200, width: 360, height: 440 } };
    await visit.page.waitForTimeout(1000);
    const seen = await visit.page.screenshot(table);
    assert.doesNotMatch(await visit.page.evaluate(() => Object.keys(localStorage).join()), /photo/);

    await visit.page.context().setOffline(true);
    await visit.reload();
    await visit.tap("Resume");
    await eventually(async () => assert.ok(seen.equals(await visit.page.screenshot(table))));
  },
  { ...UPRIGHT, deviceScaleFactor: 1 },
);

const LIST = "Pets\n\nEnglish - French\ncat - chat\ndog - chien";

visiting(
  "a list that a phone inserts in one piece keeps its lines, and outlasts a reload",
  async (visit) => {
    await visit.open("?game=matching-pairs");
    await visit.tap("Add words");
    await visit.page.touchscreen.tap(180, 170);
    await visit.controls();
    await visit.page.keyboard.insertText(LIST);
    await visit.says(/2 pairs/);
    await visit.reload();
    await visit.says(/Each change is kept.*2 pairs/);
  },
  UPRIGHT,
);

visiting("cards speak only with voices that are on the device", async (visit) => {
  await visit.page.addInitScript(() => {
    const voices = [
      { lang: "fr-FR", localService: false, default: true },
      { lang: "en-GB", localService: true, default: false },
    ];
    Object.assign(speechSynthesis, {
      getVoices: () => voices,
      speak: (/** @type {SpeechSynthesisUtterance} */ { text, voice }) =>
        (document.body.dataset.said += `${text} ${voice?.lang};`),
    });
    Object.defineProperty(SpeechSynthesisUtterance.prototype, "voice", { writable: true });
  });
  await visit.open(`?game=matching-pairs&pairs=2&face-up&deck=${encodeURIComponent(LIST)}`);
  await visit.page.evaluate(() => (document.body.dataset.said = ""));
  await visit.press("F4");
  await visit.page.getByRole("button", { name: "Spoken cards" }).dispatchEvent("click");
  await visit.page.getByText("no voice of its own for French").waitFor({ state: "attached" });
  await visit.tap("Close");
  const { cards } = await visit.state();
  const places = ["chat", "cat"].map((label) => cards.findIndex(({ shows }) => shows === label));
  await visit.tap(...places.map((at) => `Row ${(at >> 1) + 1}, column ${(at % 2) + 1}`));
  assert.equal(await visit.page.evaluate(() => document.body.dataset.said), "cat en-GB;");
});

visiting("photos are stored after the browser has closed their database", async (visit) => {
  await visit.page.addInitScript(() => {
    // As on an iPhone that comes back from the background, the first write finds it closed.
    const transaction = Reflect.get(IDBDatabase.prototype, "transaction");
    let hasClosed = false;
    IDBDatabase.prototype.transaction = function (
      /** @type {string} */ names,
      /** @type {IDBTransactionMode} */ mode,
    ) {
      if (mode === "readwrite" && !hasClosed) this.close();
      hasClosed ||= mode === "readwrite";
      return transaction.call(this, names, mode);
    };
  });
  await visit.open("?game=matching-pairs");
  await keepPhotos(visit, await takePhotos(visit, 2));
  /** @type {() => Promise<number>} */
  const count = () =>
    new Promise((resolve) => {
      const opening = indexedDB.open("pocketcade");
      opening.onsuccess = () => {
        const keys = opening.result.transaction("attachments").objectStore("attachments").count();
        keys.onsuccess = () => resolve(keys.result);
      };
    });
  await eventually(async () => assert.equal(await visit.page.evaluate(count), 2));
});
