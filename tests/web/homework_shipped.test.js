import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import * as driver from "./homework_driver.js";
import { startBrowser } from "./launcher.js";

const lessons = driver.inProject("resources/lessons");
const languages = ["en", "zh_CN", "zh_TW"];
const mostBytes = 2_000_000;
let browsers;

before(async () => {
  browsers = await Promise.all([startBrowser("chromium"), startBrowser("firefox")]);
});
after(() => Promise.all(browsers.map((browser) => browser.close())));

async function checkLesson(name, index, context) {
  const path = join(lessons, name);
  const lesson = JSON.parse(readFileSync(path, "utf8"));
  const files = [];
  for (const language of languages) {
    const file = await driver.render(path, name, language);
    assert.ok(statSync(file).size <= mostBytes, `${language}: ${statSync(file).size} bytes`);
    const tables = driver.tablesOf(file);
    for (const { teacher_notes: notes } of [lesson, ...lesson.scenes])
      if (notes) assert.ok(!tables.includes(JSON.stringify(notes[language]).slice(1, -1)));
    for (const scene of JSON.parse(tables).scenes)
      assert.equal(scene.narrow.length, scene.wide.length);
    files.push(file);
  }
  context.diagnostic(`at most ${Math.max(...files.map((file) => statSync(file).size))} bytes`);
  // The languages and the browsers take turns, which keeps this quick.
  for (const [turn, device] of [driver.phone, driver.desktop].entries()) {
    const browser = browsers[(index + turn) % 2];
    const student = await driver.Student.open(browser, files[(index + turn) % 3], device);
    assert.deepEqual(await student.page.evaluate(driver.faultsOfEveryStep), []);
    await student.leave();
  }
}

describe("each shipped lesson is a small, whole page", { concurrency: availableParallelism() }, () => {
  const names = readdirSync(lessons).filter((name) => name.endsWith(".guesswork"));
  assert.ok(names.length > 0);
  names.forEach((name, index) => test(name, (context) => checkLesson(name, index, context)));
});
