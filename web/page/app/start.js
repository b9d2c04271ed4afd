// Loads the console into the canvas, and says so plainly if that cannot be done.

import { firstLanguage, say } from "./cover.js";
import load, { Pocketcade } from "./pocketcade.js";
import { keepEntryOverReload } from "./reload.js";

const canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));
const cover = find("#cover");

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * @param {import("./cover.js").Sentence} why
 * @returns {void}
 */
function fail(why) {
  find("progress").hidden = true;
  cover.hidden = false;
  // What lies under the cover no longer works, so neither Tab nor a screen reader is to find it.
  for (const part of document.querySelectorAll("main > :not(#cover)")) {
    part.setAttribute("inert", "");
  }
  find("[role=alert]").textContent = say(why);
}

/** @returns {void} */
function reveal() {
  cover.hidden = true;
  performance.mark("first frame");
  // Only now, so that it takes nothing from the start. Without HTTPS there is no service worker,
  // and a browser may refuse one; the games then need the server.
  if ("serviceWorker" in navigator && !Pocketcade.isEmbedded()) {
    navigator.serviceWorker.register("service-worker.js").catch(console.warn);
  }
}

/** @returns {Promise<void>} */
async function start() {
  try {
    await load();
  } catch (error) {
    console.warn(error);
    // A module that is cut short fails to compile just as one does that is too new.
    const isOld = ["OffscreenCanvas", "structuredClone"].some((name) => !(name in window));
    return fail(isOld ? "tooOld" : "notLoaded");
  }
  try {
    const pocketcade = await Pocketcade.start(canvas, find("[role=status]"), reveal);
    Object.assign(window, { pocketcade });
  } catch (error) {
    console.warn(error);
    return fail("noWebGl");
  }
  // The focus would scroll the page around a frame.
  if (!Pocketcade.isEmbedded()) canvas.focus();
}

// A phone may take the graphics from a page in the background. The saves bring the round back.
canvas.addEventListener("webglcontextlost", (event) => {
  event.preventDefault();
  fail("graphicsLost");
});
canvas.addEventListener("webglcontextrestored", () => location.reload());
window.addEventListener("error", (event) => {
  if (event.error instanceof WebAssembly.RuntimeError) {
    fail("crashed");
  }
});

document.documentElement.lang = firstLanguage();
find("progress").ariaLabel = say("loading");
find("#no-server").remove();
if (window === top) keepEntryOverReload();
await start();
