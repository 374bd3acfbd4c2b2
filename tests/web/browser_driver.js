// Serves the browser package as the plainest host would, and works it in Chromium as a person does.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";

/**
 * @typedef {{id: string, name: string, value: string, description: string, enabled: boolean,
 *   x: number, y: number}} Control
 */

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
    page.on("dialog", (dialog) => dialog.accept());
  }

  /** @param {string} [address] without one, the page is reloaded */
  async open(address) {
    const early = { waitUntil: /** @type {const} */ ("commit") };
    await (address ? this.page.goto(address, early) : this.page.reload(early));
    await this.page.locator("canvas").waitFor();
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

  /** @param {(string | RegExp)[]} steps to the command */
  async download(...steps) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(...steps)]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }
}
