import { canvas, element } from "./elements.js";

/**
 * Qt's canvas takes plain keys only. While a field of the program has the focus, an unseen input
 * stands in for it, so that input methods for Chinese and on-screen keyboards work.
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
    // An input method would take the shortcuts from an editable canvas.
    canvas().contentEditable = "false";
    canvas().tabIndex = 0;
    canvas().addEventListener("focus", () => this.#focus());
    input.inputMode = "none";
    input.addEventListener("keydown", (event) => this.#passOn(event));
    input.addEventListener("keyup", (event) => this.#passOn(event));
    input.addEventListener("compositionupdate", ({ data }) => this.#type(data, false));
    input.addEventListener("compositionend", ({ data }) => this.#type(data, true));
    input.addEventListener("input", (event) => {
      const { inputType, data, isComposing } = /** @type {InputEvent} */ (event);
      if (isComposing) return;
      // Qt hears of a paste by itself.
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
      canvas().dispatchEvent(new KeyboardEvent(type, { key, code: key }));
    this.#focus();
  }

  #focus() {
    (this.#typing ? this.#input : canvas()).focus({ preventScroll: true });
  }

  /**
   * @param {string} text
   * @param {boolean} done
   */
  #type(text, done) {
    this.#program.type({ text, done });
    if (done) this.#input.value = "";
  }

  /** @param {KeyboardEvent} event */
  #passOn(event) {
    const takenByInputMethod = 229;
    if (event.isComposing || event.keyCode === takenByInputMethod || event.key === "Dead") return;
    const copy = new KeyboardEvent(event.type, event);
    if (!canvas().dispatchEvent(copy) || event.key === "Tab") event.preventDefault();
  }
}
