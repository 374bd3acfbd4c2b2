import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { inProject, phone } from "./homework_driver.js";

const firstLine = async (stream) => (await once(createInterface(stream), "line"))[0];

/** The real window with a class on this machine's own address, on a display of its own. */
export class Projector {
  static async start(...words) {
    const projector = new Projector();
    const { folder } = projector;
    const screen = ["-screen", "0", "1280x720x24", "-nolisten", "tcp", "-fbdir", folder];
    projector.display = spawn("Xvfb", ["-displayfd", "1", ...screen]);
    projector.env = {
      ...process.env,
      DISPLAY: `:${await firstLine(projector.display.stdout)}`,
      QT_QPA_PLATFORM: "xcb",
      XDG_CONFIG_HOME: folder,
      XDG_DATA_HOME: folder,
      LC_ALL: "C.UTF-8",
    };
    const program = process.env.GUESSWORK ?? inProject("build/guesswork");
    const call = [...words, "--live", "127.0.0.1:0"];
    projector.program = spawn(program, call, { env: projector.env });
    projector.url = await firstLine(projector.program.stdout);
    await projector.focus("Guesswork");
    return projector;
  }

  folder = mkdtempSync(join(tmpdir(), "guesswork-live-"));
  /** The display's pixels, as they are now. */
  picture = `xwd:${join(this.folder, "Xvfb_screen0")}`;

  async run(program, ...words) {
    return (await promisify(execFile)(program, words, { env: this.env })).stdout.trim();
  }

  /** No window manager does it. */
  focus(title) {
    const found = ["search", "--sync", "--onlyvisible", "--name", title];
    return this.run("xdotool", ...found, "windowfocus", "--sync");
  }

  press(...keys) {
    return this.run("xdotool", "key", ...keys);
  }

  /** What a camera reads on the screen, once there is something. */
  async scan(tries = 30) {
    try {
      return await this.run("zbarimg", "--quiet", "--raw", "--nodbus", this.picture);
    } catch (error) {
      if (tries === 0) throw error;
      return this.scan(tries - 1);
    }
  }

  async stop() {
    for (const child of [this.program, this.display]) {
      if (child?.kill()) await once(child, "exit");
    }
    rmSync(this.folder, { recursive: true, force: true });
  }
}

/** A student's phone, which keeps every byte that it is sent. */
export class Phone {
  static async join(browser, url, locale) {
    const context = await browser.newContext({ ...phone, locale });
    const joined = new Phone(await context.newPage());
    // Every socket passes through here, so that the test can cut the network.
    await context.routeWebSocket(/./, (socket) => {
      if (joined.isCut) return socket.close();
      joined.socket = socket;
      return socket.connectToServer().onMessage((message) => {
        joined.sent += message;
        socket.send(message);
      });
    });
    joined.sent += await (await joined.page.goto(url)).text();
    await joined.page.waitForSelector(".about select");
    return joined;
  }

  sent = "";
  faults = [];
  isCut = false;

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
    page.on("request", (request) => {
      if (!request.isNavigationRequest()) this.faults.push(request.url());
    });
  }

  async cutNetwork() {
    this.isCut = true;
    await this.socket.close();
    await this.page.waitForSelector(".trouble:not(:empty)");
  }

  sees(text, selector = "main") {
    return this.page.locator(selector, { hasText: text }).waitFor();
  }

  /** Does not wait for the program. */
  async send(answer) {
    await this.page.waitForSelector(".send:enabled");
    const choices = this.page.locator(".option");
    if (typeof answer === "number") await choices.nth(answer).tap();
    else await this.page.fill(".open-question input", answer);
    await this.page.tap(".send");
  }

  async answer(answer) {
    await this.send(answer);
    await this.page.waitForSelector(".given");
  }

  async guess(number) {
    const rows = this.page.locator(".turns li");
    const before = await rows.count();
    await this.send(`${number}`);
    await rows.nth(before).waitFor();
  }
}
