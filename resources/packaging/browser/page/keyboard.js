import { element, likeNative, sendToQt } from "./elements.js";

/**
 * The browser's focus stays on an element of the page's, and the keys are passed on to Qt. While a
 * field of the program has the focus, that element is an unseen input, so that input methods for
 * Chinese and on-screen keyboards work. At other times it is not editable, so that an input method
 * takes no shortcut.
 */
export class Keyboard {
  #input = /** @type {HTMLInputElement} */ (element("typing"));
  #typing = false;
  #program;

  /** @param {import("./page.js").Program} program */
  constructor(program) {
    this.#program = program;
  }

  start() {
    const input = this.#input;
    element("screen").addEventListener("focusin", () => this.#focus());
    intercept(["keydown", "keyup"], passKey);
    intercept(["cut", "copy", "paste"], passClipboard);
    input.inputMode = "none";
    input.addEventListener("compositionupdate", ({ data }) => this.#type(data, false));
    input.addEventListener("compositionend", ({ data }) => this.#type(data, true));
    input.addEventListener("input", (event) => {
      const { inputType, data, isComposing } = /** @type {InputEvent} */ (event);
      if (isComposing) return;
      if (inputType === "insertText" && data) this.#type(data, true);
      input.value = "";
    });
    this.#focus();
  }

  /** @param {{x: number, y: number, secret: boolean} | null} caret null outside a field */
  follow(caret) {
    this.#typing = caret !== null;
    if (caret) {
      Object.assign(this.#input.style, { left: `${caret.x}px`, top: `${caret.y}px` });
      const type = caret.secret ? "password" : "text";
      if (this.#input.type !== type) this.#input.type = type;
    }
    this.#focus();
  }

  /** @param {boolean} wanted only by a tap on a field, since the keyboard covers half the page */
  offerOnScreen(wanted) {
    this.#input.blur();
    this.#input.inputMode = wanted ? "text" : "none";
    this.#focus();
  }

  /** @param {string} key */
  press(key) {
    for (const type of ["keydown", "keyup"])
      sendToQt(new KeyboardEvent(type, { ...likeNative, key, code: key }));
    this.#focus();
  }

  #focus() {
    (this.#typing ? this.#input : element("screen")).focus({ preventScroll: true });
  }

  /**
   * @param {string} text
   * @param {boolean} done
   */
  #type(text, done) {
    this.#program.type({ text, done });
    if (done) this.#input.value = "";
  }
}

/**
 * Takes the browser's own events before Qt can, unless a message covers the program.
 * @template {keyof WindowEventMap} Type
 * @param {Type[]} types
 * @param {(event: WindowEventMap[Type]) => void} take
 */
function intercept(types, take) {
  /** @param {WindowEventMap[Type]} event */
  const listener = (event) => {
    if (!event.isTrusted) return;
    event.stopPropagation();
    if (element("cover").hidden) take(event);
  };
  for (const type of types) addEventListener(type, listener, { capture: true });
}

/** @param {KeyboardEvent} event */
function passKey(event) {
  const takenByInputMethod = 229;
  if (event.isComposing || event.keyCode === takenByInputMethod || event.key === "Dead") return;
  // The browser answers this with a paste event, as it does Ctrl+V.
  if (event.shiftKey && event.key === "Insert") return;
  if (sendToQt(new KeyboardEvent(event.type, event)) || isProgramKey(event)) event.preventDefault();
}

/**
 * Whether the browser must leave a key alone even if Qt says that it has not used it. Qt says so of
 * a character that opens a cell's editor, and of F5, which a clicker sends, while a dialog is open.
 * @param {KeyboardEvent} event
 */
function isProgramKey({ key, ctrlKey, altKey, metaKey }) {
  // Windows may report AltGr as Ctrl and Alt.
  const isCommand = metaKey || (ctrlKey && !altKey);
  return !isCommand && (key.length === 1 || ["Tab", "F1", "F5"].includes(key));
}

/** @param {ClipboardEvent} event */
function passClipboard(event) {
  // Firefox's constructor of a ClipboardEvent would drop the data.
  const { type, clipboardData } = event;
  if (sendToQt(Object.assign(new Event(type, likeNative), { clipboardData })))
    event.preventDefault();
}
