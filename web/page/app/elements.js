// Keeps a real element for each widget in the canvas, with its role, name, state and place.

/**
 * @typedef {object} Widget A node of AccessKit's tree, as `mirror.rs` sends it.
 * @property {string} role
 * @property {string | null} name
 * @property {string | null} namedBy
 * @property {string | null} value
 * @property {string | null} hint
 * @property {[number, number, number] | null} range The least, the present and the greatest value.
 * @property {[number, number, number, number] | null} box
 * @property {boolean} isInSight
 * @property {boolean | null} isOn
 * @property {boolean | null} isSelected
 * @property {boolean} isDisabled
 * @property {boolean} isInvalid
 * @property {boolean} takesFocus
 * @property {string[]} children
 *
 * @typedef {Record<string, Widget>} Widgets
 * @typedef {Record<string, string | number | boolean | null | undefined>} Attributes
 * @typedef {{ tag: string, attributes: Attributes, text?: string, value?: string }} Form
 */

/**
 * @param {Widget} widget
 * @param {boolean} hasFocus
 * @returns {Form | undefined} Nothing for a widget that only lays others out.
 */
function formOf(widget, hasFocus) {
  const { role, name, value, hint, range, isOn, isSelected, isDisabled, takesFocus } = widget;
  const whole = [name, value].filter(Boolean).join(": ");
  const control = {
    "aria-label": name,
    tabindex: takesFocus && (hasFocus || !isDisabled) ? 0 : -1,
    // An element that is truly disabled would lose the focus, and swallow the mouse's events.
    "aria-disabled": isDisabled || null,
    "aria-invalid": widget.isInvalid || null,
  };
  /** @type {(attributes: Attributes) => Form} */
  const button = (attributes) => ({
    tag: "button",
    attributes: { ...control, "aria-description": value, ...attributes },
  });
  /** @type {(role: string, attributes?: Attributes) => Form} */
  const plain = (role, attributes) => ({
    tag: "div",
    attributes: { role, "aria-label": whole, ...attributes },
  });
  const textBox = {
    attributes: { ...control, placeholder: hint, autocapitalize: "off" },
    value: value ?? "",
  };
  switch (role) {
    case "Button":
      return button({ "aria-pressed": isOn, "aria-current": isSelected || null });
    case "Link":
      return button({ role: "link" });
    case "Switch":
    case "CheckBox":
      return button({ role: role.toLowerCase(), "aria-checked": !!isOn, "aria-description": null });
    case "RadioButton":
      return button({ role: "radio", "aria-checked": !!isOn });
    case "Tab":
      return button({ role: "tab", "aria-selected": !!isSelected });
    case "Slider": {
      const [min, now, max] = range ?? [];
      const attributes = {
        ...control,
        type: "range",
        step: "any",
        min,
        max,
        "aria-valuetext": value,
      };
      return { tag: "input", attributes, value: String(now) };
    }
    case "TextInput":
      return { tag: "input", ...textBox };
    case "MultilineTextInput":
      return { tag: "textarea", ...textBox };
    case "GridCell":
      return plain("gridcell", { "aria-selected": !!isSelected, tabindex: isSelected ? 0 : -1 });
    case "Cell":
    case "ColumnHeader":
      return whole
        ? { tag: "div", attributes: { role: role.toLowerCase() }, text: whole }
        : plain("cell");
    case "Canvas":
      return plain("application", { tabindex: 0 });
    case "Dialog":
      return plain("dialog", { "aria-modal": true });
    case "Image":
    case "Figure":
      return plain("img");
    case "Grid":
    case "Table":
    case "Row":
    case "TabList":
    case "RadioGroup":
      return plain(role.toLowerCase());
    case "Group":
      return plain("group");
    // As plain text, these are read when asked for. A clock would otherwise speak each second.
    case "Label":
    case "Meter":
    case "Status":
      return whole ? { tag: "p", attributes: {}, text: whole } : undefined;
  }
}

export class Elements {
  root = Object.assign(document.createElement("div"), { id: "mirror" });
  /** @type {Map<string, HTMLElement>} */
  #byId = new Map();
  /** @type {WeakMap<Element, string>} What each element was last given. */
  #forms = new WeakMap();

  /**
   * @param {string} id
   * @returns {HTMLElement | undefined}
   */
  get(id) {
    return this.#byId.get(id);
  }

  /**
   * Changes only what differs, so that a screen reader keeps its place.
   * @param {Widgets} widgets
   * @param {string} top The widget whose elements are wanted, with all below it.
   * @returns {void}
   */
  update(widgets, top) {
    const earlier = this.#byId;
    this.#byId = new Map();
    /** @type {(id: string) => HTMLElement[]} */
    const build = (id) => {
      const widget = widgets[id];
      if (!widget) return [];
      const children = widget.children.flatMap(build);
      const kept = earlier.get(id);
      const name = widgets[widget.namedBy ?? ""]?.value ?? widget.name;
      const form = formOf({ ...widget, name }, kept === document.activeElement);
      if (!form) return children;
      const element = kept?.localName === form.tag ? kept : document.createElement(form.tag);
      this.#byId.set(id, element);
      const own = { "data-id": id, "data-in-sight": widget.isInSight || null };
      this.#dress(element, { ...form, attributes: { ...form.attributes, ...own } }, widget.box);
      if (form.tag !== "div") return [element, ...children];
      arrange(element, children);
      return [element];
    };
    arrange(this.root, build(top));
  }

  /**
   * @param {HTMLElement} element
   * @param {Form} form
   * @param {Widget["box"]} box
   * @returns {void}
   */
  #dress(element, form, box) {
    const whole = JSON.stringify([form, box]);
    if (this.#forms.get(element) === whole) return;
    this.#forms.set(element, whole);
    const [x, y, width, height] = box ?? [0, 0, 1, 1];
    /** @type {Attributes} */
    const wanted = {
      ...form.attributes,
      style: `left:${x}px;top:${y}px;width:${width}px;height:${height}px`,
    };
    for (const name of new Set([...element.getAttributeNames(), ...Object.keys(wanted)])) {
      const value = wanted[name]?.toString() ?? null;
      if (value === null) element.removeAttribute(name);
      else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
    }
    if (form.text && form.text !== element.textContent) element.textContent = form.text;
    // What is being typed is ahead of the canvas.
    const isTypedIn = isTextBox(element) && element === document.activeElement;
    if (form.value !== undefined && !isTypedIn) Object.assign(element, { value: form.value });
  }
}

/**
 * @param {EventTarget | null | undefined} element
 * @returns {element is HTMLInputElement | HTMLTextAreaElement}
 */
export function isTextBox(element) {
  return element instanceof Element && element.matches("textarea, input:not([type=range])");
}

/**
 * Gives `parent` these children. One that is moved loses the focus, so those in order stay put.
 * @param {Element} parent
 * @param {Element[]} children
 * @returns {void}
 */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach((child, index) => {
    const present = parent.children[index] ?? null;
    if (present !== child) parent.insertBefore(child, present);
  });
}
