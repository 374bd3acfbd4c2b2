// Serves the browser package as the plainest host would, and works it as a person does.
import assert from "node:assert/strict";
import { mkdir, readFile, readdir, rm } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";

import { folder as testsFolder } from "./homework_driver.js";
import { browserName } from "./launcher.js";

/**
 * @typedef {{id: string, name: string, value: string, description: string, enabled: boolean,
 *   x: number, y: number, width: number, height: number}} Control
 *   `x` and `y` are its centre.
 */

export const downloads = path.join(testsFolder, "downloads");
const patience = 90_000;
const types = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".svg", "image/svg+xml"],
]);

/**
 * From a subfolder, on the loopback address, with no header but the type.
 * @param {string} site
 * @param {string} [missing] a file that the host has lost
 */
export async function serve(site, missing) {
  const folder = "/school/guesswork/";
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const name = pathname === folder ? "index.html" : path.basename(pathname);
    const isThere = pathname.startsWith(folder) && name !== missing;
    const bytes = isThere ? await readFile(path.join(site, name)).catch(() => null) : null;
    const type = types.get(path.extname(name)) ?? "application/octet-stream";
    response.writeHead(bytes ? 200 : 404, { "Content-Type": type }).end(bytes);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const stop = () => server.close().closeAllConnections();
  return { address: `http://127.0.0.1:${port}${folder}`, stop };
}

/** Runs in the page, which can decode a PNG. */
async function compareInPage({ shots, box }) {
  const [before, after] = await Promise.all(
    shots.map(async (base64) => {
      const png = await (await fetch(`data:image/png;base64,${base64}`)).blob();
      const image = await createImageBitmap(png, ...box);
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return new Uint32Array(canvas.getImageData(0, 0, image.width, image.height).data.buffer);
    }),
  );
  const changed = after.filter((pixel, at) => pixel !== before[at]).length / after.length;
  return { changed, colours: new Set(after).size };
}

/** Runs in the page. The picture may have more or fewer pixels than the page. */
async function blueInPage({ png, box }) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
  const [x, y, width, height] = box.map((length) => (length * image.width) / innerWidth);
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const pixels = new Uint32Array(canvas.getImageData(x, y, width, height).data.buffer);
  return pixels.filter((abgr) => ((abgr >> 16) & 255) > (abgr & 255) + 100).length / pixels.length;
}

/** Runs in the page. WebDriver cannot drag from outside the browser. */
function dropInPage(files) {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
  document.body.dispatchEvent(new DragEvent("drop", { bubbles: true, dataTransfer }));
}

/** Runs in the page. WebDriver has no input method. */
function composeInPage(steps) {
  for (const [type, data] of Object.entries(steps))
    document.activeElement.dispatchEvent(new CompositionEvent(type, { data }));
}

export class Visitor {
  /** @type {Error[]} */
  errors = [];

  /**
   * @param {import("playwright-core").Page} page
   * @param {boolean} touches
   */
  constructor(page, touches = false) {
    this.page = page;
    this.touches = touches;
    page.setDefaultTimeout(patience);
    page.on("pageerror", (error) => this.errors.push(error));
    page.on("crash", () => this.errors.push(new Error("The page crashed.")));
    page.on("console", (message) => {
      if (message.type() === "error") this.errors.push(new Error(message.text()));
    });
    page.on("dialog", (dialog) => dialog.accept());
  }

  /** @param {string} [address] without one, the page is reloaded */
  async open(address) {
    const early = { waitUntil: /** @type {const} */ ("commit") };
    await (address ? this.page.goto(address, early) : this.page.reload(early));
    await this.page.locator("canvas").first().waitFor();
    await this.page.locator("#cover").waitFor({ state: "hidden" });
  }

  /** @returns {Promise<Control[]>} */
  async controls() {
    const list = () => Reflect.get(globalThis, "guesswork").program.listControls(100);
    return JSON.parse(await this.page.evaluate(list));
  }

  /**
   * Waits for a control that is on show and enabled.
   * @param {string | RegExp} wanted its id or its whole name, or a pattern for any of its texts
   * @param {boolean} shown false to wait until there is none
   */
  async find(wanted, shown = true) {
    /** @param {Control} control */
    const fits = ({ id, name, value, description }) =>
      typeof wanted === "string"
        ? id === wanted || name === wanted
        : [name, value, description].some((text) => wanted.test(text));
    for (const end = Date.now() + patience; ; await pause(100)) {
      const controls = await this.controls();
      const found = controls.findLast((control) => control.enabled && fits(control));
      if (Boolean(found) === shown) return /** @type {Control} */ (found);
      if (Date.now() > end || this.errors.length > 0) {
        const names = controls.map(({ id, name }) => `${id}: ${name}`).join("\n");
        throw new Error(`Waited in vain on ${wanted}. ${this.errors}\n${names}`);
      }
    }
  }

  /** @param {(string | RegExp)[]} steps controls or menu items, one after the other */
  async press(...steps) {
    for (const wanted of steps) {
      await this.find(wanted);
      await this.settle();
      const { x, y } = await this.find(wanted);
      await (this.touches ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
      await this.settle();
    }
  }

  /**
   * Presses a control that opens a dialog, and checks by pixels that the dialog is drawn:
   * the program lists its controls whether or not they reach the screen.
   * @param {string | RegExp} opener
   * @param {string | RegExp} inside a control of the dialog
   */
  async openDialog(opener, inside) {
    await this.find(opener);
    await this.settle();
    const before = await this.page.screenshot();
    await this.press(opener);
    for (const end = Date.now() + patience; ; await pause(200)) {
      const control = await this.find(inside);
      const { changed, colours } = await this.#compare(before, control);
      // Its text has many shades, where an empty box has one or two.
      if (changed > 0.05 && colours > 8) return;
      assert(Date.now() < end && this.errors.length === 0, `${inside} is not drawn ${this.errors}`);
    }
  }

  /**
   * The share of a control's pixels that have changed, and how many colours it has now.
   * @param {Buffer} before a screenshot
   * @param {Control} control
   */
  async #compare(before, { x, y, width, height }) {
    const box = [x - (width >> 1), y - (height >> 1), width, height];
    const shots = [before, await this.page.screenshot()].map((png) => png.toString("base64"));
    return this.page.evaluate(compareInPage, { shots, box });
  }

  /**
   * The share of a control's pixels on the screen that are blue.
   * @param {Control} control
   */
  async blueShare({ x, y, width, height }) {
    const png = (await this.page.screenshot()).toString("base64");
    const box = [x - width / 2, y - height / 2, width, height];
    return this.page.evaluate(blueInPage, { png, box });
  }

  /**
   * Drops files on the page, as from a file manager.
   * @param {string[]} files paths
   */
  async drop(files) {
    if (browserName !== "chromium") {
      const read = async (file) => [path.basename(file), await readFile(file, "utf8")];
      return this.page.evaluate(dropInPage, await Promise.all(files.map(read)));
    }
    const session = await this.page.context().newCDPSession(this.page);
    const data = { items: [], files, dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"])
      await session.send("Input.dispatchDragEvent", { type, x: 400, y: 300, data });
  }

  /**
   * Types with an input method.
   * @param {string} sounds
   * @param {string} text what is chosen for them
   */
  async compose(sounds, text) {
    if (browserName !== "chromium")
      return this.page.evaluate(composeInPage, { compositionupdate: sounds, compositionend: text });
    const session = await this.page.context().newCDPSession(this.page);
    const caret = { selectionStart: sounds.length, selectionEnd: sounds.length };
    await session.send("Input.imeSetComposition", { text: sounds, ...caret });
    await session.send("Input.insertText", { text });
  }

  /** @param {string} text */
  copy(text) {
    return this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  }

  /** Lets the layout and the focus catch up. */
  async settle() {
    for (let frame = 0; frame < 3; ++frame)
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  /**
   * @param {(string | RegExp)[]} steps to the command
   * @param {string} name
   * @param {Buffer} buffer
   */
  async upload(steps, name, buffer) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.press(...steps),
    ]);
    await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer });
  }

  /** @param {(string | RegExp)[]} steps to the command, and then the button of its dialog */
  async download(...steps) {
    const [command, button] = steps.splice(-2);
    await this.press(...steps);
    await this.openDialog(command, button);
    if (browserName === "firefox") return this.#downloadToFolder(button);
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  /** @param {string | RegExp} button */
  async #downloadToFolder(button) {
    await rm(downloads, { recursive: true, force: true });
    await mkdir(downloads);
    await this.press(button);
    for (const end = Date.now() + patience; ; await pause(100)) {
      // Firefox holds the name with an empty file until the download is whole.
      const name = (await readdir(downloads)).find((each) => !each.endsWith(".part"));
      const bytes = name && (await readFile(path.join(downloads, name)).catch(() => null));
      if (bytes?.length) return { name, bytes };
      assert(Date.now() < end, "Nothing was downloaded.");
    }
  }
}
