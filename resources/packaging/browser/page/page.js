import { element } from "./elements.js";
import { Keyboard } from "./keyboard.js";
import { Notes } from "./notes.js";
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
 * @property {(dropped: {files: Upload[], text: string}) => void} drop
 * @property {(fragment: string) => void} openLink
 * @property {(on: boolean) => void} followFullScreen
 * @property {(typed: {text: string, done: boolean}) => void} type
 * @property {(point: {x: number, y: number}) => {takesText: boolean, scrolls: boolean}} describeAt
 * @property {(mostChildren: number) => string} listControls JSON of what is on show, for tests
 */

/** What the page does for the program, which reaches it through app/base/web_page.h. */
export class Page {
  shelf = new Shelf();
  notes = new Notes();
  /** The program fills this in before it calls ready(). */
  program = /** @type {Program} */ ({});
  keyboard = new Keyboard(this.program);
  #unsaved = false;
  #touched = false;
  #isReady = false;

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
    addEventListener("hashchange", (event) => this.#openLink(event.newURL));
    addEventListener("beforeunload", (event) => {
      if (this.#unsaved) event.preventDefault();
    });
    // The browser keeps for itself the Esc that ends its full screen.
    document.addEventListener("fullscreenchange", () => {
      program.followFullScreen(Boolean(document.fullscreenElement));
    });
    for (const type of ["dragenter", "dragover", "drop"]) {
      /** @param {Event} event Qt's own handlers lose a file's name. */
      const keepFromQt = (event) => {
        event.stopPropagation();
        event.preventDefault();
      };
      addEventListener(type, keepFromQt, { capture: true });
    }
    addEventListener("drop", (event) => this.#drop(event.dataTransfer), { capture: true });
    element("cover").hidden = true;
    this.#isReady = true;
    this.#openLink(location.href);
  }

  /** @param {{title: string, language: string, unsaved: boolean, hasDialog: boolean}} state */
  show({ title, language, unsaved, hasDialog }) {
    document.title = title;
    document.documentElement.lang = language;
    element("screen").ariaLabel = title;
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

  /** @param {(text: string | null) => void} done gets null if the browser refuses */
  readClipboard(done) {
    const read = async () => navigator.clipboard.readText();
    read().then(done, () => done(null));
  }

  /** @param {string} fragment */
  addressOf(fragment) {
    return `${location.origin}${location.pathname}#${fragment}`;
  }

  /** @param {string} fragment is shown without being opened; an empty one leaves no link */
  showInAddress(fragment) {
    if (this.#isReady && fragment !== location.hash.slice(1))
      history.replaceState(null, "", fragment ? `#${fragment}` : location.href.split("#")[0]);
  }

  /** @param {string} address */
  #openLink(address) {
    const { hash } = new URL(address);
    if (hash) this.program.openLink(hash.slice(1));
  }

  /** @param {DataTransfer | null} dropped */
  async #drop(dropped) {
    if (!dropped) return;
    const text = dropped.getData("text/plain");
    const files = await Promise.all([...dropped.files].map((file) => this.#read(file)));
    this.program.drop({ files, text });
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
