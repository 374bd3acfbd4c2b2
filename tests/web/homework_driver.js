import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { inflateSync } from "node:zlib";

export const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
export const desktop = { viewport: { width: 1366, height: 768 } };

export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const folder = mkdtempSync(join(tmpdir(), "guesswork-homework-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));

export async function guesswork(...words) {
  const program = process.env.GUESSWORK ?? inProject("build/guesswork");
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  return (await promisify(execFile)(program, words, { env })).stdout;
}

export async function render(lesson, name, language = "en") {
  const file = join(folder, `${name}-${language}.html`);
  await guesswork("render", lesson, "-o", file, "--lang", language);
  return file;
}

/** All that a page holds beside its script, as JSON. */
export function tablesOf(file) {
  const [, packed] = /id="tables">([^<]*)</.exec(readFileSync(file, "utf8"));
  return inflateSync(Buffer.from(packed, "base64")).toString();
}

/** A student with a device of their own, and no network. */
export class Student {
  static async open(browser, file, device, beforeLoading) {
    const context = await browser.newContext({ ...device, offline: true });
    const student = new Student(await context.newPage());
    if (beforeLoading) await context.addInitScript(beforeLoading);
    await student.page.goto(pathToFileURL(file).href);
    await student.page.waitForSelector("main");
    return student;
  }

  constructor(page) {
    this.page = page;
    this.faults = [];
    page.setDefaultTimeout(30_000);
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
    page.on("request", (request) => {
      if (!request.isNavigationRequest() && !request.url().startsWith("data:"))
        this.faults.push(request.url());
    });
  }

  text(selector = "main") {
    return this.page.innerText(selector);
  }

  click(name) {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  async nextScene() {
    const place = await this.text(".place");
    const isThere = (old) => document.querySelector(".place")?.innerText !== old;
    for (let clicks = 0; !(await this.page.evaluate(isThere, place)); clicks++) {
      assert.ok(clicks < 20, `stuck at ${place}`);
      await this.page.click(".next");
    }
  }

  async enter(...answers) {
    for (const answer of answers) {
      await this.page.fill(".entry input", answer);
      await this.page.click(".send");
    }
  }

  async choose(...labels) {
    for (const label of labels) await this.page.locator(".option", { hasText: label }).click();
    await this.page.click(".send");
  }

  async giveUp(words = "I don't know") {
    await this.click(words);
    await this.click("Yes, I give up");
  }

  /** As the browser's Back and Forward do. */
  travel(by) {
    const go = (steps) =>
      new Promise((arrived) => {
        window.addEventListener("popstate", () => arrived(), { once: true });
        history.go(steps);
      });
    return this.page.evaluate(go, by);
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector("main");
  }

  async result(name) {
    await this.page.fill(".card input", name);
    return this.page.inputValue(".result");
  }

  async leave() {
    assert.deepEqual(this.faults, []);
    await this.page.context().close();
  }
}

/**
 * Runs in the page. Passes every question, and lists what is wrong with each step: a picture that
 * does not load, has no words or is shrunk, or anything wider than the screen.
 */
export async function faultsOfEveryStep() {
  const faults = [];
  let pictures = 0;
  for (let next; !(next = document.querySelector(".next")).hidden; next.click()) {
    const place = document.querySelector(".place").textContent;
    for (const image of document.images) {
      pictures++;
      await image.decode().catch(() => faults.push(`${place}: ${image.alt} does not load`));
      if (!image.alt && !image.matches(".foot")) faults.push(`${place}: a picture has no words`);
      // Its text is as small as can be read at its own size. A phone has no scroll bar.
      const width = image.width + innerWidth - document.documentElement.clientWidth;
      if (image.closest(".panels:not(.placed)") && width < 0.95 * image.naturalWidth)
        faults.push(`${place}: ${image.alt} is shrunk`);
    }
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth > clientWidth) faults.push(`${place}: too wide`);
    document.querySelector(".forfeit")?.click();
  }
  return pictures > 0 ? faults : ["no picture"];
}
