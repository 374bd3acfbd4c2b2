// Visits to the browser package. See browser_setup.js for how to run it.
import assert from "node:assert/strict";
import { readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";

import { serve } from "./browser_driver.js";
import { host, newVisitor, site } from "./browser_setup.js";
import { folder, guesswork } from "./homework_driver.js";
import { browserName } from "./launcher.js";

/** @param {string[]} words */
const runNative = (...words) => guesswork(...words, "--lang", "en");

test("a teacher's visit", async (t) => {
  const ui = await newVisitor(t);
  const { page } = ui;
  await ui.open(`${host.address}#max=1000&strategy=random&seed=7`);

  await t.test("a link's game plays, and its saved lesson is the native game", async () => {
    const game = JSON.parse(
      await runNative("play", "--max", "1000", "--strategy", "random", "--seed", "7", "--json"),
    );
    await ui.find(/^1,?000$/);
    await ui.press("step");
    await ui.find(new RegExp(`\\b${game.steps[0].guess}\\b`));
    await page.keyboard.press("End");
    await ui.find(new RegExp(`in ${game.score} guesses`));
    const file = await ui.download("lessons", /^Save$/, /^Download: Guesswork/);
    await ui.find(/lesson.guesswork was handed to the browser/);
    const [scene] = JSON.parse(file.bytes.toString()).scenes;
    /** @param {{guess: number, answer: string}[]} turns */
    const line = (turns) => turns.map(({ guess, answer }) => [guess, answer]);
    assert.deepEqual(line(scene.moves), line(game.steps));
    const [lesson, slides] = [file.name, "slides.pdf"].map((name) => path.join(folder, name));
    await writeFile(lesson, file.bytes);
    await runNative("render", lesson, "-o", slides);
    assert.match(await readFile(slides, "latin1"), /^%PDF/);
  });

  await t.test("a picture is a download", async () => {
    const file = await ui.download("export", /^Save a picture/, /^The whole window/, /: PNG/);
    assert.equal(file.name, "guesswork.png");
    assert.equal(file.bytes.toString("latin1", 1, 4), "PNG");
    assert.deepEqual([file.bytes.readUInt32BE(16), file.bytes.readUInt32BE(20)], [2560, 1440]);
  });

  await t.test("a lesson runs to its end by the keys, presented", async () => {
    await page.goto(`${host.address}#lesson=halving`);
    const place = await ui.find(/^1 \/ ([2-9]|\d\d)$/);
    await page.keyboard.press("F5");
    await ui.find("present", false);
    for (let key = 0; !(await ui.controls()).some(({ id }) => id === "nextLesson"); ++key) {
      assert(key < 300, "The lesson does not end.");
      await page.keyboard.press("PageDown");
      await ui.settle();
    }
    const scenes = place.name.split(" / ")[1];
    await ui.find(`${scenes} / ${scenes}`);
    await page.keyboard.press("Escape");
    await ui.find("present");
  });

  await t.test("a lesson is an upload, is answered by the keys, and goes home", async () => {
    const scenes = [{ max: 16, note: "At worst?", question: { kind: "number", figure: "worst" } }];
    const lesson = { format: "guesswork-lesson", version: 2, title: "7B", scenes };
    await ui.upload(["lessons", /^Open…/], "第一课.guesswork", Buffer.from(JSON.stringify(lesson)));
    await ui.find(/^At worst\?$/);
    await page.keyboard.press("5");
    await page.keyboard.press("Enter");
    await ui.find(/^5\? Right!$/);
    const file = await ui.download("export", /^Homework/, /^Download: Web page/);
    assert.equal(file.name, "7B-homework.html");
    assert.match(file.bytes.toString(), /<title>7B<\/title>/);
  });

  await t.test("a copied link leads back, and a bad one gets a message", async () => {
    await page.goto(`${host.address}#game=code&pegs=3&seed=5`);
    await ui.find("backInLesson", false);
    await ui.press("export", "Copy link");
    await ui.find(/The link is on the clipboard/);
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(link, `${host.address}#game=code&pegs=3&seed=5`);
    await page.goto(`${host.address}#game=chess`);
    await ui.find(/The link cannot be opened.*chess/);
  });

  await t.test("picks are an upload, also in GBK", async () => {
    await page.goto(`${host.address}#max=10`);
    await ui.press("odds", /^The class's picks/);
    const total = Buffer.from([0xba, 0xcf, 0xbc, 0xc6]); // 合计
    const sheet = [Buffer.from("name,pick\nAnn,7\nBo,7\nCy,3\n"), total, Buffer.from(",17\n")];
    await ui.upload(["openPicks"], "班级.csv", Buffer.concat(sheet));
    await ui.find(/Row 5 does not decode/);
    await ui.press("encoding", /GBK/);
    await ui.find(/^Picks read: 3. Different numbers: 2. Rows left out/);
    await ui.find(/does not decode/, false);
    await ui.press("racePicks");
    await ui.find("picksRows", false);
    await ui.find(/Binary search/);
  });

  await t.test("Open takes picks too", async () => {
    await ui.upload(["lessons", /^Open…/], "7B.csv", Buffer.from("name,pick\nAnn,7\nBo,3\n"));
    await ui.find(/^Picks read: 2\./);
    await ui.press("usePicks");
    await ui.find("usePicks", false);
  });

  await t.test("the page answers during slow work, which can be cancelled", async () => {
    await page.goto(`${host.address}#game=code&pegs=5&colors=9&strategy=entropy&beat=end`);
    await ui.press("cancel");
    await ui.find("cancel", false);
  });

  await t.test("the museum plays, with no offer or warning of what cannot be done", async () => {
    await page.goto(`${host.address}#lesson=museum-of-bugs&scene=3`);
    await ui.find("byLine");
    await ui.find("editCode", false);
    const before = await ui.find("sentence");
    await ui.press("step");
    assert.notDeepEqual(await ui.find("sentence"), before);
    while (!(await ui.controls()).some(({ id }) => id === "nextFailure"))
      await ui.press("nextInLesson");
    await ui.press("nextFailure", "back");
    await ui.find("warning", false);
  });

  await t.test("the window follows the page", async () => {
    await page.setViewportSize({ width: 1000, height: 600 });
    await ui.settle();
    const [window] = await ui.controls();
    assert.deepEqual([window.x, window.y], [499, 299]);
  });
});

test("settings and unsaved work, typed in Chinese, survive a reload", async (t) => {
  const ui = await newVisitor(t, { locale: "zh-CN" });
  const { page } = ui;
  await ui.open(host.address);
  await ui.find("放映");
  await ui.press("view", /^Language/, "English");
  await ui.find("Present");
  await page.keyboard.press("Control+d");
  await ui.find("saveLesson");
  await ui.settle();
  await page.keyboard.type("Q: ");
  await ui.compose("cai", "猜几次");
  await page.waitForFunction(() => Object.values(localStorage).join().includes("Q: 猜几次"));

  await ui.open();
  await ui.press("Recover");
  await ui.find(/^Q: 猜几次$/);
});

test("a reload opens a link again only while its lesson or game is on show", async (t) => {
  const ui = await newVisitor(t);
  const { page } = ui;
  /** @param {string} hash */
  const addressEnds = (hash) => page.waitForFunction((end) => location.hash === end, hash);
  await ui.open(`${host.address}#lesson=halving`);
  await ui.find("nextInLesson");
  await addressEnds("#lesson=halving");
  await page.goto(`${host.address}#max=7`);
  await ui.find("nextInLesson", false);
  await addressEnds("#max=7");
  await page.goto(`${host.address}#lesson=halving`);
  await ui.find("nextInLesson");
  await ui.press("lessons", "Close the lesson");
  await addressEnds("");
  await ui.open();
  await ui.find(/^100$/);
  await ui.find("nextInLesson", false);
});

const withTouch = { skip: browserName === "firefox" && "Playwright cannot touch in Firefox." };

test("a tablet needs no keys", withTouch, async (t) => {
  const tablet = { hasTouch: true, isMobile: true, viewport: { width: 1024, height: 768 } };
  const ui = await newVisitor(t, tablet);
  await ui.open(`${host.address}#lesson=halving`);
  await ui.press("present");
  for (let tap = 0; !(await ui.controls()).some(({ name }) => name.startsWith("2 / ")); ++tap) {
    assert(tap < 50, "The lesson does not go on.");
    await ui.press("nextInLesson");
  }
  await ui.press("Stop presenting", "help", "Manual");
  const before = await ui.find("Contents");
  const manual = (await ui.controls()).find(({ name }) => name === "Guesswork manual");
  const titleBar = manual.y - manual.height / 2 - 12;
  const fingers = await ui.page.context().newCDPSession(ui.page);
  for (const [type, by] of [["touchStart", 0], ["touchMove", 20], ["touchMove", 40]]) {
    const touchPoints = [{ x: manual.x - by, y: titleBar }];
    await fingers.send("Input.dispatchTouchEvent", { type, touchPoints });
    await ui.settle();
  }
  await fingers.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.equal((await ui.find("Contents")).x, before.x - 40);
  await ui.page.tap("#close");
  await ui.find("Contents", false);
});

test("a visitor who cannot run it is told why, in three languages", async (t) => {
  const broken = await serve(site, "guesswork.wasm.bin");
  t.after(broken.stop);
  const without = (/** @type {string} */ name) => `delete ${name}`;
  const cases = [
    [host.address, without("window.WebAssembly"), /cannot run Guesswork.*无法运行.*無法執行/s],
    [host.address, without("Navigator.prototype.serviceWorker"), /https.*无法在这里.*無法在這裡/s],
    [broken.address, "", /could not be loaded.*没能加载完.*沒有載入完成/s],
  ];
  for (const [address, script, message] of cases) {
    const { page, errors } = await newVisitor(t);
    await page.addInitScript(script);
    await page.goto(address, { waitUntil: "commit" });
    await page.locator("#cover > div:visible", { hasText: message }).waitFor();
    await page.close();
    // The cause also goes to the console.
    errors.length = 0;
  }
});
