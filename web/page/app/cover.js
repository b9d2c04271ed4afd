// What the page says before the console has loaded, or when it cannot go on.

const ENGLISH = {
  loading: "Loading",
  notLoaded: "Pocketcade could not be loaded. Check the connection, and reload the page.",
  tooOld:
    "This browser cannot run Pocketcade, which needs Chrome or Edge 102, " +
    "Firefox 125 or Safari 16.4, or a later one.",
  noWebGl:
    "Pocketcade draws with WebGL, which this browser lacks or has turned off. " +
    "Turn on graphics acceleration in its settings, or try another browser.",
  graphicsLost: "The browser has stopped the graphics. Reload the page to go on.",
  crashed: "Pocketcade has stopped on an error. Reload the page to go on.",
};

/** @type {Map<string, typeof ENGLISH>} */
const SENTENCES = new Map([
  ["en", ENGLISH],
  [
    "ro",
    {
      loading: "Se încarcă",
      notLoaded: "Pocketcade nu s-a putut încărca. Verifică conexiunea și reîncarcă pagina.",
      tooOld:
        "Acest browser nu poate rula Pocketcade, care are nevoie de cel puțin " +
        "Chrome sau Edge 102, Firefox 125 ori Safari 16.4.",
      noWebGl:
        "Pocketcade desenează cu WebGL, care lipsește din acest browser sau este oprit. " +
        "Pornește accelerarea grafică din setări sau încearcă alt browser.",
      graphicsLost: "Browserul a oprit grafica. Reîncarcă pagina ca să continui.",
      crashed: "Pocketcade s-a oprit din cauza unei erori. Reîncarcă pagina ca să continui.",
    },
  ],
]);

/** @typedef {keyof typeof ENGLISH} Sentence */

/**
 * @param {Sentence} name
 * @returns {string} It is in the page's language, which the console changes once it runs.
 */
export function say(name) {
  return (SENTENCES.get(document.documentElement.lang) ?? ENGLISH)[name];
}

/** @returns {string} The language that the console will start in. */
export function firstLanguage() {
  const link = new URLSearchParams(location.search);
  const tags = [link.get("language"), remembered(link.get("data-dir")), ...navigator.languages];
  const codes = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? "");
  return codes.find((code) => SENTENCES.has(code)) ?? "en";
}

/**
 * @param {string | null} folder
 * @returns {string | undefined} The language in the stored profile.
 */
function remembered(folder) {
  try {
    const name = `pocketcade/${folder === null ? "" : `${folder}/`}profile.save`;
    return /"language":"(\w+)"/.exec(localStorage.getItem(name) ?? "")?.[1];
  } catch {
    // The browser blocks this site's storage.
    return undefined;
  }
}
