// Lets screen readers and the keyboard work the canvas through its mirror of real elements.
//
// The browser moves the focus on Tab, so Tab is never trapped, and the canvas is told where it went.
// When the canvas moves the focus itself, the browser's follows.

import { Elements, isTextBox } from "./elements.js";
import { Pointers } from "./pointers.js";
import { announce } from "./status.js";

/**
 * @typedef {object} Tree One frame, as `mirror.rs` sends it.
 * @property {string} name What the canvas is called.
 * @property {string} root
 * @property {string} focus The root, while the keys go to the game.
 * @property {import("./elements.js").Widgets} nodes
 * @property {boolean} takesTab
 * @property {string | null} announcement
 *
 * @typedef {"click" | "focus" | "blur" | "type" | "slide" | "select"} Action
 */

const CURSOR = "[role=gridcell][aria-selected=true]";

export class Mirror {
  #elements = new Elements();
  /** @type {{ action: Action, id: string, value: unknown, keysBefore: number }[]} */
  #requests = [];
  /** @type {string[]} The keys that the canvas has had since its last frame. */
  #keys = [];
  /** @type {Tree | undefined} */
  #tree;
  /** @type {Element | null} */
  #cursor = null;
  /** @type {Set<string>} Where the browser has put the focus, while the canvas catches up. */
  #visited = new Set();
  #isPointing = false;
  #isFollowing = false;
  #canvas;
  #pointers;
  #status;
  #wake;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Element} status
   * @param {() => void} wake Asks for a frame.
   */
  constructor(canvas, status, wake) {
    this.#canvas = canvas;
    this.#status = status;
    this.#wake = wake;
    // eframe takes keys and pointers only on the canvas and within these elements of its own.
    const { root } = this.#elements;
    const container = /** @type {Element} */ (canvas.previousElementSibling);
    container.firstElementChild?.append(root);
    canvas.after(container);
    this.#pointers = new Pointers(root, canvas, () => (this.#isPointing = true));

    addEventListener("keydown", (event) => this.#keyDown(event), { capture: true });
    root.addEventListener("keyup", (event) => isTextBox(event.target) || this.#forward(event));
    canvas.addEventListener("focus", () => this.#isPointing || this.#focusMoved(canvas));
    root.addEventListener("focusin", (event) => this.#focusMoved(event.target));
    root.addEventListener("click", ({ target }) => idOf(target) && this.#ask("click", target));
    root.addEventListener("input", (event) => this.#edited(event.target));
    document.addEventListener("selectionchange", () => this.#selected(document.activeElement));
  }

  /** @returns {string} What was asked since the last frame, as JSON. */
  takeRequests() {
    this.#keys = [];
    return JSON.stringify(this.#requests.splice(0));
  }

  /**
   * @param {string} json A `Tree`.
   * @returns {void}
   */
  show(json) {
    /** @type {unknown} */
    const parsed = JSON.parse(json);
    const [earlier, tree] = [this.#tree, /** @type {Tree} */ (parsed)];
    this.#tree = tree;
    const dialog = Object.keys(tree.nodes).find((id) => tree.nodes[id]?.role === "Dialog");
    const hadFocus = this.#elements.root.contains(document.activeElement);
    if (!this.#pointers.isTouching) this.#elements.update(tree.nodes, dialog ?? tree.root);
    if (tree.name !== earlier?.name) this.#canvas.setAttribute("aria-label", tree.name);
    this.#canvas.tabIndex = dialog ? -1 : 0;
    this.#nameTextAgent(this.#elements.get(tree.focus));

    if (earlier && tree.focus !== earlier.focus) this.#followFocus(earlier.focus, tree.focus);
    // Its element has moved or gone, and on the page's body the keys would reach nothing.
    if (hadFocus && document.activeElement === document.body) {
      this.#follow(this.#elements.get(tree.focus) ?? this.#canvas);
    }
    const cursor = this.#elements.root.querySelector(CURSOR);
    const hasMoved = cursor !== this.#cursor && isCell(document.activeElement);
    if (hasMoved && !this.#visited.delete(idOf(cursor) ?? "")) this.#follow(cursor);
    this.#cursor = cursor;
    const active = document.activeElement;
    const isJustRead = hasMoved || (isCell(active) && active !== cursor);
    if (tree.announcement !== null) {
      announce(
        this.#status,
        tree.announcement,
        isJustRead ? active?.getAttribute("aria-label") : null,
      );
    }
  }

  /**
   * eframe types through an input of its own after a tap on a text box. It is hidden otherwise.
   * @param {HTMLElement | undefined} focused
   * @returns {void}
   */
  #nameTextAgent(focused) {
    const agent = document.querySelector("main > input");
    const name = this.#isPointing && isTextBox(focused) && focused.getAttribute("aria-label");
    agent?.setAttribute("tabindex", "-1");
    if (name) agent?.setAttribute("aria-label", name);
    else if (!isTextBox(focused)) agent?.removeAttribute("aria-label");
  }

  /**
   * @param {string} from
   * @param {string} to
   * @returns {void}
   */
  #followFocus(from, to) {
    const [active, element] = [document.activeElement, this.#elements.get(to)];
    if (this.#visited.delete(to) || this.#isPointing) return;
    if (element) this.#follow(element);
    else if (idOf(active) === from) this.#follow(this.#canvas);
  }

  /**
   * @param {Element | null} element
   * @returns {void}
   */
  #follow(element) {
    this.#isFollowing = true;
    if (element instanceof HTMLElement) element.focus({ preventScroll: true });
    this.#isFollowing = false;
  }

  /**
   * @param {EventTarget | null} element
   * @returns {void}
   */
  #focusMoved(element) {
    // eframe has only seen the canvas lose the focus, and would drop the next key.
    document.dispatchEvent(new Event("focus"));
    if (this.#isFollowing) return;
    this.#isPointing = false;
    const id = idOf(element);
    if (id && this.#tree?.nodes[id]?.takesFocus) {
      this.#visited.add(id);
      this.#ask("focus", element);
    } else {
      this.#ask("blur", element);
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  #keyDown(event) {
    const { target, key } = event;
    const isMirrored = idOf(target) !== undefined;
    const hasCommand = event.ctrlKey || event.metaKey || event.altKey;
    this.#isPointing = false;
    if (key === "Tab" && !this.#isTabForCanvas(target)) {
      event.stopPropagation();
      // It goes on from the text box that was tapped.
      if (!isMirrored) this.#follow(this.#elements.get(this.#tree?.focus ?? "") ?? null);
    } else if (!isMirrored) {
      this.#keys.push(key);
      this.#visited.clear();
    } else if (isTextBox(target)) {
      const endsTyping = key === "Escape" || (key === "Enter" && target.localName === "input");
      if (endsTyping) ["keydown", "keyup"].forEach((type) => this.#forward(event, type));
    } else if (target instanceof HTMLButtonElement && ["Enter", " "].includes(key) && !hasCommand) {
      event.preventDefault();
      if (!event.repeat) this.#ask("click", target);
    } else if (key.toLowerCase() === "v" && (event.ctrlKey || event.metaKey)) {
      // eframe pastes only while the canvas has the focus.
      this.#follow(this.#canvas);
    } else {
      this.#forward(event);
    }
  }

  /**
   * @param {EventTarget | null} target
   * @returns {boolean} Also after a key that may have opened a menu, as only the canvas can tell.
   */
  #isTabForCanvas(target) {
    const isOnGame = target === this.#canvas && this.#tree?.focus === this.#tree?.root;
    return isOnGame && (this.#keys.some((key) => key !== "Shift") || !!this.#tree?.takesTab);
  }

  /**
   * @param {KeyboardEvent} event
   * @param {string} [type]
   * @returns {void}
   */
  #forward(event, type = event.type) {
    if (!this.#canvas.dispatchEvent(new KeyboardEvent(type, event))) event.preventDefault();
  }

  /**
   * @param {EventTarget | null} field
   * @returns {void}
   */
  #edited(field) {
    if (isTextBox(field)) this.#ask("type", field, field.value);
    else if (field instanceof HTMLInputElement) this.#ask("slide", field, field.valueAsNumber);
    this.#selected(field);
  }

  /**
   * @param {EventTarget | null} field
   * @returns {void}
   */
  #selected(field) {
    if (!isTextBox(field) || !idOf(field)) return;
    const ends = [field.selectionStart, field.selectionEnd];
    this.#ask(
      "select",
      field,
      ends.map((end) => [...field.value.slice(0, end ?? 0)].length),
    );
  }

  /**
   * @param {Action} action
   * @param {EventTarget | null} element
   * @param {unknown} [value]
   * @returns {void}
   */
  #ask(action, element, value) {
    this.#requests.push({ action, id: idOf(element) ?? "0", value, keysBefore: this.#keys.length });
    this.#wake();
  }
}

/**
 * @param {EventTarget | null} element
 * @returns {string | undefined} The widget that it stands for.
 */
function idOf(element) {
  return element instanceof HTMLElement ? element.dataset.id : undefined;
}

/**
 * @param {Element | null} element
 * @returns {boolean}
 */
function isCell(element) {
  return element?.getAttribute("role") === "gridcell";
}
