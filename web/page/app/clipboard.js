// The browser may refuse its clipboard, and over plain HTTP a page has none. The player then copies
// or pastes by hand.

/**
 * Copies `text`, or else shows it under `label`. A prompt would cut a long link short.
 * @param {string} text
 * @param {string} label
 * @param {string} close The name of the button that closes it.
 * @returns {Promise<boolean>} Whether it is on the clipboard.
 */
export async function copy(text, label, close) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    const heading = document.createElement("label");
    const button = Object.assign(document.createElement("button"), { textContent: close });
    const dialog = Object.assign(document.createElement("dialog"), { ariaLabel: label });
    heading.append(label, box);
    dialog.append(heading, button);
    button.addEventListener("click", () => dialog.close());
    dialog.addEventListener("close", () => dialog.remove());
    // The console listens for these on the whole document, and would take them.
    for (const name of ["copy", "keydown", "keyup"]) {
      dialog.addEventListener(name, (event) => event.stopPropagation());
    }
    document.body.append(dialog);
    dialog.showModal();
    box.select();
    return false;
  }
}

/**
 * @param {string} label
 * @returns {Promise<string | null>} The clipboard's text, or what the player pastes under `label`.
 */
export async function paste(label) {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return prompt(label);
  }
}
