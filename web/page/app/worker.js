// A worker that gives one job to one module, so that the page goes on drawing meanwhile.

/**
 * @typedef {{ module: string, input: import("./jobs.js").Input }} Job
 * @typedef {object} Module
 * @property {() => Promise<unknown>} default
 * @property {(bytes: Uint8Array) => Uint8Array} work
 * @property {(width: number, levels: Uint8Array, numbers: Float32Array) => Uint8Array} read
 */

/**
 * @param {ImageBitmap} bitmap
 * @returns {Uint8Array} The level of each pixel, on white.
 */
function grey(bitmap) {
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser gives no canvas.");
  context.fillStyle = "white";
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  /** @type {(index: number) => number} */
  const at = (index) => data[index] ?? 0;
  return new Uint8Array(width * height).map(
    (_, pixel) => 0.2126 * at(4 * pixel) + 0.7152 * at(4 * pixel + 1) + 0.0722 * at(4 * pixel + 2),
  );
}

/**
 * @param {Job} job
 * @returns {Promise<Uint8Array>}
 */
async function run({ module, input }) {
  const loaded = await /** @type {Promise<Module>} */ (import(`./${module}.js`));
  await loaded.default();
  if ("bytes" in input) return loaded.work(input.bytes);
  return loaded.read(input.bitmap.width, grey(input.bitmap), input.numbers);
}

self.onmessage = (/** @type {MessageEvent<Job>} */ { data }) => {
  run(data).then(
    (bytes) => self.postMessage(bytes),
    () => self.postMessage(null),
  );
};
