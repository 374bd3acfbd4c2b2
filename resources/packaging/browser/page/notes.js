/**
 * @typedef {object} NotesText
 * @property {string} title
 * @property {string} html in which the lesson's own texts are escaped
 * @property {string} next what the next press does
 * @property {string} ink
 * @property {string} paper
 * @property {string} notesBack what that button does
 * @property {string} notesNext
 */

/** @typedef {"notesBack" | "notesNext" | "close"} NotesCommand */

const frame = `<!DOCTYPE html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width">
<style>
  body { margin: 0; height: 100vh; display: flex; flex-direction: column;
    font: 16px/1.4 system-ui, sans-serif; }
  main { flex: 1; overflow: auto; padding: 0 1em; overflow-wrap: anywhere; }
  footer { display: flex; gap: 0.5em; align-items: center; padding: 0.5em 1em;
    border-top: 1px solid; }
  #next { flex: 1; }
  button { width: 48px; height: 48px; font-size: 24px; }
</style>
<main id="html"></main>
<footer><span id="next"></span>
<button id="notesBack">‹</button><button id="notesNext">›</button></footer>`;

/** @type {Record<string, NotesCommand | undefined>} */
const keys = {
  PageUp: "notesBack",
  ArrowLeft: "notesBack",
  PageDown: "notesNext",
  ArrowRight: "notesNext",
  F8: "close",
};

/** The teacher's notes, in a window of the browser's that can stay off the projector. */
export class Notes {
  /** @type {Window | null} */
  #window = null;
  #html = "";

  constructor() {
    addEventListener("pagehide", () => this.close());
  }

  /**
   * @param {(command: NotesCommand) => void} obey
   * @returns {boolean} false if the browser blocks it
   */
  open(obey) {
    const opened = (this.#window = open("", "_blank", "popup,width=640,height=600"));
    if (!opened) return false;
    this.#html = "";
    opened.document.write(frame);
    opened.document.close();
    for (const id of /** @type {const} */ (["notesBack", "notesNext"]))
      this.#part(id).addEventListener("click", () => obey(id));
    opened.addEventListener("keydown", (event) => {
      const command = keys[event.key];
      // A clicker's F5 would reload this window, and leave it empty.
      if (command || event.key === "F5") event.preventDefault();
      if (command) obey(command);
    });
    opened.addEventListener("pagehide", () => obey("close"));
    return true;
  }

  /** @param {NotesText} notes */
  show(notes) {
    // The program hears only a moment later that the window was closed or reloaded.
    if (!this.#window?.document?.getElementById("html")) return;
    const own = this.#window.document;
    own.title = notes.title;
    own.documentElement.lang = document.documentElement.lang;
    Object.assign(own.body.style, { color: notes.ink, background: notes.paper });
    this.#part("next").textContent = notes.next;
    this.#part("notesBack").ariaLabel = notes.notesBack;
    this.#part("notesNext").ariaLabel = notes.notesNext;
    // The program has escaped the lesson's texts, and this window's policy runs no script.
    // eslint-disable-next-line no-restricted-properties
    if (notes.html !== this.#html) this.#part("html").innerHTML = this.#html = notes.html;
  }

  close() {
    this.#window?.close();
    this.#window = null;
  }

  /** @param {string} id */
  #part(id) {
    return /** @type {HTMLElement} */ (this.#window?.document.getElementById(id));
  }
}
