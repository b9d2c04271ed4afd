// A family's photos, and the way that they get into a deck.

import { mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { controlNamed } from "./visit.js";

/** @typedef {import("./visit.js").Visit} Visit */

const FOLDER = new URL("../../target/web-photos/", import.meta.url);

/**
 * Runs in the page. Grain makes the file as long, and as slow to decode, as a camera's.
 * @param {number} index
 * @returns {string} a JPEG of 12 megapixels in Base64, with a colour of its own.
 */
function takePhoto(index) {
  const paper = (/** @type {number} */ width, /** @type {number} */ height) =>
    /** @type {CanvasRenderingContext2D} */ (
      Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")
    );
  const [photo, tile] = [paper(4000, 3000), paper(250, 250)];
  const grain = tile.createImageData(250, 250);
  let chance = 1;
  grain.data.forEach((_, at) => {
    chance = (chance * 48271) % 2147483647;
    grain.data[at] = at % 4 === 3 ? 48 : chance % 256;
  });
  tile.putImageData(grain, 0, 0);
  const pattern = /** @type {CanvasPattern} */ (photo.createPattern(tile.canvas, "repeat"));
  for (const style of [`hsl(${index * 71} 80% 50%)`, pattern]) {
    photo.fillStyle = style;
    photo.fillRect(0, 0, 4000, 3000);
  }
  return photo.canvas.toDataURL("image/jpeg").replace(/^.*?,/, "");
}

/**
 * @param {string} name
 * @param {Buffer | string} contents
 * @returns {string} The file's path.
 */
export function putOnDisk(name, contents) {
  const path = fileURLToPath(new URL(name, FOLDER));
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(path, contents);
  return path;
}

/**
 * @param {Visit} visit
 * @param {number} count
 * @returns {Promise<string[]>} Their paths.
 */
export async function takePhotos(visit, count) {
  const paths = [];
  for (let index = 0; index < count; index++) {
    const jpeg = Buffer.from(await visit.page.evaluate(takePhoto, index), "base64");
    paths.push(putOnDisk(`photo ${index}.jpg`, jpeg));
  }
  return paths;
}

/**
 * Makes the deck "My photos", from the chooser of Matching Pairs.
 * @param {Visit} visit
 * @param {string[]} paths
 * @returns {Promise<number>} The milliseconds from choosing the files until the deck was kept.
 */
export async function keepPhotos(visit, paths) {
  const opening = visit.page.waitForEvent("filechooser");
  await visit.tap("Add photos");
  const [chooser, start] = [await opening, Date.now()];
  await chooser.setFiles(paths);
  await visit.says(/Each change is kept.*[1-9]\d* pairs/);
  await visit.tap("Done");
  await controlNamed("My photos", () => visit.controls());
  return Date.now() - start;
}
