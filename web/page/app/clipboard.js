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
 * The clipboard's text or picture, or else the text that the player pastes under `label`.
 * @param {string} label
 * @returns {Promise<string | File | null>}
 */
export async function paste(label) {
  try {
    const [item] = await navigator.clipboard.read();
    // A spreadsheet copies its cells both as text and as a picture.
    if (item?.types.includes("text/plain")) return await (await item.getType("text/plain")).text();
    return item ? new File([await item.getType("image/png")], "pasted.png") : "";
  } catch {
    return prompt(label);
  }
}

/**
 * Gives `take` each file that is pasted on the page with no text, such as a screenshot.
 * @param {(file: File) => void} take
 * @returns {void}
 */
export function watch(take) {
  /** @type {(event: ClipboardEvent) => void} */
  const listener = ({ clipboardData }) => {
    const file = clipboardData?.files[0];
    if (file && !clipboardData.getData("text")) take(file);
  };
  document.addEventListener("paste", listener, { capture: true });
}
