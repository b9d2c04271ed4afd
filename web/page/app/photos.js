// Shrinks and decodes photos with the browser's own codecs. Nothing here sends anything anywhere.

import { inWorker } from "./jobs.js";

/**
 * A picture's width and height, which the browser reads from its header alone.
 * @param {Blob} file
 * @returns {Promise<[number, number]>}
 */
export async function measure(file) {
  const image = new Image();
  try {
    await new Promise((resolve, reject) => {
      Object.assign(image, { onload: resolve, onerror: reject, src: URL.createObjectURL(file) });
    });
    return [image.naturalWidth, image.naturalHeight];
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/**
 * The upright middle of a photo as a JPEG: at the first quality that is small, or else the last.
 * @param {Blob} file
 * @param {number} width The width to decode it at.
 * @param {number} largestSide
 * @param {Uint8Array} qualities In percent.
 * @param {number} smallBytes
 * @returns {Promise<Uint8Array>}
 */
export async function shrink(file, width, largestSide, qualities, smallBytes) {
  const bitmap = await createImageBitmap(file, { resizeWidth: width, resizeQuality: "medium" });
  const short = Math.min(bitmap.width, bitmap.height);
  const side = Math.min(short, largestSide);
  const context = whiteSquare(side);
  // Of an upright photo the square is higher, where the faces are.
  const [left, top] = [(bitmap.width - short) / 2, (bitmap.height - short) / 4];
  context.drawImage(bitmap, left, top, short, short, 0, 0, side, side);
  bitmap.close();
  let jpeg = new Blob();
  for (const percent of qualities) {
    jpeg = await context.canvas.convertToBlob({ type: "image/jpeg", quality: percent / 100 });
    if (jpeg.size <= smallBytes) break;
  }
  return new Uint8Array(await jpeg.arrayBuffer());
}

/**
 * The red, green, blue and alpha of a shrunk photo, row by row.
 * @param {Uint8Array<ArrayBuffer>} jpeg
 * @param {number} side
 * @returns {Promise<Uint8Array>}
 */
export async function pixels(jpeg, side) {
  const file = new Blob([jpeg]);
  if (Math.max(...(await measure(file))) > side) throw new Error("This is no shrunk photo.");
  const bitmap = await createImageBitmap(file);
  const context = whiteSquare(side);
  context.drawImage(bitmap, 0, 0, side, side);
  bitmap.close();
  return new Uint8Array(context.getImageData(0, 0, side, side).data.buffer);
}

/**
 * What a module of the site makes of a picture, or null if that module cannot be loaded.
 * @param {string} module
 * @param {Blob} file
 * @param {number} width The width to decode it at.
 * @param {Float32Array} numbers
 * @returns {Promise<Uint8Array | null>}
 */
export async function read(module, file, width, numbers) {
  const bitmap = await createImageBitmap(file, { resizeWidth: width, resizeQuality: "medium" });
  return inWorker(module, { bitmap, numbers });
}

/**
 * @param {number} side
 * @returns {OffscreenCanvasRenderingContext2D}
 */
function whiteSquare(side) {
  const context = new OffscreenCanvas(side, side).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser gives no canvas.");
  Object.assign(context, { fillStyle: "white", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, side, side);
  return context;
}
