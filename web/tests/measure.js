// Prints the figures of docs/page-internals.md, and saves screenshots in target/web-screenshots/.

import { fileURLToPath } from "node:url";
import { keepPhotos, takePhotos } from "./photos.js";
import { MAIN_MODULE, gzippedSize } from "./server.js";
import { spyOnFrames } from "./spies.js";
import { DESKTOP, launch, SIDEWAYS, UPRIGHT, Visit } from "./visit.js";

const VISITS = 7;
const IDLE_SECONDS = 5;
const PHOTOS = 30;
/** Each scene's link, and the keys that lead from there to it. */
const SCENES = {
  launcher: ["", "Shift"],
  lab: ["?game=soft-square&start=200,120&tilt=20", "R"],
  sudoku: ["?game=shape-sudoku&seed=7&size=9&grade=easy", "h"],
  pairs: ["?game=matching-pairs&seed=7", "F2 ArrowUp Enter Enter"],
  handheld: ["?game=shape-sudoku&seed=7", "F2 Enter"],
};

const browser = await launch();
console.log(`Chromium ${browser.version()}\nsite: ${gzippedSize()} bytes gzipped`);
console.log(`main module: ${gzippedSize(MAIN_MODULE)} bytes gzipped`);

for (const device of [UPRIGHT, SIDEWAYS, DESKTOP]) {
  const size = `${device.viewport.width}x${device.viewport.height}`;
  /** @type {number[]} */
  const times = [];
  const time = async (/** @type {Visit} */ visit) => {
    await visit.open();
    const mark = () => performance.getEntriesByName("first frame")[0]?.startTime ?? NaN;
    times.push(Math.round(await visit.page.evaluate(mark)));
  };
  while (times.length < VISITS) await Visit.run(browser, time, device);
  console.log(`${size}: first frame after ${times.sort((a, b) => a - b).join(", ")} ms`);

  const look = async (/** @type {Visit} */ visit) => {
    await visit.page.addInitScript(spyOnFrames);
    for (const [name, [query, keys = ""]] of Object.entries(SCENES)) {
      await visit.open(query);
      if (name === "sudoku") await visit.reaches({ screen: "playing" });
      await visit.press(keys);
      await visit.page.waitForTimeout(1000);
      const file = new URL(`../../target/web-screenshots/${size}-${name}.png`, import.meta.url);
      await visit.page.screenshot({ path: fileURLToPath(file) });
      if (device !== UPRIGHT) continue;
      await visit.page.evaluate(() => (globalThis.spied = []));
      await visit.page.waitForTimeout(IDLE_SECONDS * 1000);
      const frames = await visit.page.evaluate(() => spied.length);
      console.log(`${name}: ${frames} frames in ${IDLE_SECONDS} s of waiting`);
    }
  };
  await Visit.run(browser, look, device);
}

const makeDeck = async (/** @type {Visit} */ visit) => {
  await visit.open("?game=matching-pairs&face-up");
  const time = await keepPhotos(visit, await takePhotos(visit, PHOTOS));
  console.log(`${PHOTOS} photos of 12 megapixels: a deck after ${time} ms`);
};
await Visit.run(browser, makeDeck, UPRIGHT);

const readPhoto = async (/** @type {Visit} */ visit) => {
  for (let round = 0; round < 5; round++) {
    await visit.open("?game=shape-sudoku&size=4");
    const opening = visit.page.waitForEvent("filechooser");
    await visit.tap("New", "From a photo");
    const [chooser, start] = [await opening, Date.now()];
    await chooser.setFiles(process.env.SUDOKU_PHOTO ?? "");
    await visit.says(/solution|question mark/);
    console.log(`a Sudoku from a photo after ${Date.now() - start} ms`);
  }
};
if (process.env.SUDOKU_PHOTO) await Visit.run(browser, readPhoto, UPRIGHT);
await browser.close();
