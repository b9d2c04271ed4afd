// Gives work to the site's other modules, which are loaded only then.

/**
 * @typedef {{ bytes: Uint8Array } | { bitmap: ImageBitmap, numbers: Float32Array }} Input
 */

/**
 * What `module` makes of `input` in a worker, or null if that module cannot be loaded.
 * @param {string} module
 * @param {Input} input
 * @returns {Promise<Uint8Array | null>}
 */
export async function inWorker(module, input) {
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  /** @type {Promise<Uint8Array | null>} */
  const answer = new Promise((resolve) => {
    worker.onmessage = (/** @type {MessageEvent<Uint8Array | null>} */ { data }) => resolve(data);
    worker.onerror = () => resolve(null);
  });
  worker.postMessage({ module, input }, ["bytes" in input ? input.bytes.buffer : input.bitmap]);
  return answer.finally(() => worker.terminate());
}

/**
 * @param {string} module
 * @param {Uint8Array} bytes
 * @returns {Promise<Uint8Array | null>}
 */
export function work(module, bytes) {
  return inWorker(module, { bytes });
}
