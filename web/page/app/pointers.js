// Lets a real mouse or finger reach eframe through the mirror, and holds back the ones that a screen
// reader makes up. Its press also ends in a click, which finds even a widget that is out of sight.

export class Pointers {
  /** @type {Set<number>} */
  #fingers = new Set();
  #lastId = 0;
  #isMadeUp = false;
  #liftedAt = NaN;

  /**
   * @param {HTMLElement} mirror It lies within an element on which eframe listens.
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} pressed Called when a real pointer goes down.
   */
  constructor(mirror, canvas, pressed) {
    /** @type {(isReal: boolean) => void} */
    const down = (isReal) => {
      this.#isMadeUp = !isReal;
      if (isReal) pressed();
    };
    canvas.addEventListener("pointerdown", () => down(true), { capture: true });
    mirror.addEventListener("pointerdown", (event) => {
      this.#lastId = event.pointerId;
      down(capture(mirror, event.pointerId));
      if (this.#isMadeUp) event.stopPropagation();
    });
    mirror.addEventListener("pointerup", (event) => {
      if (this.#isMadeUp) event.stopPropagation();
      else this.#liftedAt = event.timeStamp;
    });
    // WebKit gives even a captured pointer's click to the widget, which would then act twice.
    mirror.addEventListener(
      "click",
      (event) => event.timeStamp === this.#liftedAt && event.stopPropagation(),
      { capture: true },
    );

    mirror.addEventListener("touchstart", (event) => {
      if (!mirror.hasPointerCapture(this.#lastId)) return event.stopPropagation();
      for (const touch of event.changedTouches) this.#fingers.add(touch.identifier);
    });
    for (const name of /** @type {const} */ (["touchend", "touchcancel"])) {
      mirror.addEventListener(name, (event) => {
        const lifted = [...event.changedTouches].filter((it) =>
          this.#fingers.delete(it.identifier),
        );
        if (!lifted.length) event.stopPropagation();
      });
    }

    // To eframe, a step between the canvas and the mirror would be the mouse leaving the page.
    /** @type {(event: MouseEvent) => void} */
    const stay = (event) => {
      const next = event.relatedTarget;
      if (next instanceof Node && (next === canvas || mirror.contains(next)))
        event.stopPropagation();
    };
    addEventListener("mouseleave", stay, { capture: true });
  }

  /** @returns {boolean} A finger reports to the element that it began on, which must then stay. */
  get isTouching() {
    return this.#fingers.size > 0;
  }
}

/**
 * Only a pointer that is really down can be captured.
 * @param {HTMLElement} element
 * @param {number} pointerId
 * @returns {boolean}
 */
function capture(element, pointerId) {
  try {
    element.setPointerCapture(pointerId);
  } catch {
    // The browser knows no such pointer.
  }
  return element.hasPointerCapture(pointerId);
}
