// Carries the history's state, which names the open round, over a reload.
//
// Chromium drops it if the address changes between the start of a reload and the new page.

/** @returns {string} With the history's length, so that a link opened since does not get it. */
function key() {
  return `pocketcade-entry-${history.length}`;
}

/** @returns {void} */
export function keepEntryOverReload() {
  const [load] = performance.getEntriesByType("navigation");
  const isReload = load instanceof PerformanceNavigationTiming && load.type === "reload";
  try {
    if (isReload && history.state === null) history.replaceState(sessionStorage.getItem(key()), "");
    sessionStorage.removeItem(key());
  } catch {
    // Where storage is blocked, there is no round to go back to.
    return;
  }
  addEventListener("pagehide", () => {
    if (typeof history.state === "string") sessionStorage.setItem(key(), history.state);
  });
}
