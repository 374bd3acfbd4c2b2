import { canvas, element } from "./elements.js";
import { Keyboard } from "./keyboard.js";
import { Shelf } from "./shelf.js";
import { followTouches } from "./touch.js";

/**
 * A file of the user's. It has no bytes if it is too large or cannot be read.
 * @typedef {{name: string, size: number, bytes?: Uint8Array}} Upload
 */

/**
 * What the program does for the page.
 * @typedef {object} Program
 * @property {number} mostFileBytes
 * @property {(file: Upload) => void} drop
 * @property {(fragment: string) => void} openLink
 * @property {(on: boolean) => void} followFullScreen
 * @property {(typed: {text: string, done: boolean}) => void} type
 * @property {(point: {x: number, y: number}) => {takesText: boolean, scrolls: boolean}} describeAt
 * @property {(mostChildren: number) => string} listControls JSON of what is on show, for tests
 */

/** What the page does for the program, which reaches it through app/base/web_page.h. */
export class Page {
  shelf = new Shelf();
  /** The program fills this in before it calls ready(). */
  program = /** @type {Program} */ ({});
  keyboard = new Keyboard(this.program);
  #unsaved = false;
  #touched = false;

  /** @param {Uint8Array[]} fonts */
  constructor(fonts) {
    this.fonts = fonts;
  }

  ready() {
    const { program } = this;
    this.keyboard.start();
    followTouches(program, (takesText) => {
      this.#touched = true;
      this.keyboard.offerOnScreen(takesText);
    });
    element("close").addEventListener("click", () => this.keyboard.press("Escape"));
    addEventListener("hashchange", () => this.#openLink());
    addEventListener("beforeunload", (event) => {
      if (this.#unsaved) event.preventDefault();
    });
    // The browser keeps for itself the Esc that ends its full screen.
    document.addEventListener("fullscreenchange", () => {
      program.followFullScreen(Boolean(document.fullscreenElement));
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.#drop(event), { capture: true });
    element("cover").hidden = true;
    this.#openLink();
  }

  /** @param {{title: string, language: string, unsaved: boolean, hasDialog: boolean}} state */
  show({ title, language, unsaved, hasDialog }) {
    document.title = title;
    document.documentElement.lang = language;
    canvas().ariaLabel = title;
    this.#unsaved = unsaved;
    // A dialog's own box for closing it is too small for a finger.
    element("close").hidden = !(hasDialog && this.#touched);
  }

  /** @param {boolean} on Where the browser refuses, the window still fills the page. */
  setFullScreen(on) {
    if (on) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  }

  /**
   * @param {string} accept endings, such as ".csv,.txt"
   * @param {(file: Upload) => void} use is not called if the user cancels
   */
  upload(accept, use) {
    // An iPad lets no file be chosen whose ending it does not know.
    const filters = navigator.maxTouchPoints === 0;
    const input = Object.assign(document.createElement("input"), { type: "file" });
    if (filters) input.accept = accept;
    input.addEventListener("change", async () => {
      if (input.files?.length) use(await this.#read(input.files[0]));
    });
    input.click();
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes
   */
  download(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    // The browser may first ask where to put it.
    setTimeout(() => URL.revokeObjectURL(href), 600_000);
  }

  /**
   * @param {string} type
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @param {(copied: boolean) => void} done
   */
  copy(type, bytes, done) {
    const write = async () =>
      navigator.clipboard.write([new ClipboardItem({ [type]: new Blob([bytes], { type }) })]);
    write().then(
      () => done(true),
      () => done(false),
    );
  }

  /** @param {string} fragment */
  addressOf(fragment) {
    return `${location.origin}${location.pathname}#${fragment}`;
  }

  /** @param {string} address is shown without being opened */
  showAddress(address) {
    history.replaceState(null, "", address);
  }

  #openLink() {
    if (location.hash) this.program.openLink(location.hash.slice(1));
  }

  /** @param {DragEvent} event */
  async #drop(event) {
    // Qt's own handler loses a file's name.
    event.stopPropagation();
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (file) this.program.drop(await this.#read(file));
  }

  /**
   * @param {File} file
   * @returns {Promise<Upload>}
   */
  async #read(file) {
    const { name, size } = file;
    const content =
      size <= this.program.mostFileBytes ? await file.arrayBuffer().catch(() => null) : null;
    return { name, size, bytes: content ? new Uint8Array(content) : undefined };
  }
}
