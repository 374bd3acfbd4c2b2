// The dialogs of the browser package. See browser_setup.js for how to run it.
import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import path from "node:path";
import { test } from "node:test";
import { inflateRawSync } from "node:zlib";

import { browser, host, newVisitor } from "./browser_setup.js";
import { Student, desktop, faultsOfEveryStep, folder, render } from "./homework_driver.js";

/**
 * @param {string} name within the tests' folder
 * @param {string} text
 */
async function fileWith(name, text) {
  const file = path.join(folder, name);
  await mkdir(path.dirname(file), { recursive: true });
  await writeFile(file, text);
  return file;
}

/**
 * What students hand in after doing a lesson's homework.
 * @param {string} lesson
 * @param {string[]} names
 */
async function resultsOf(lesson, names) {
  const homework = await render(lesson, "homework");
  const results = [];
  for (const name of names) {
    const student = await Student.open(browser, homework, desktop);
    await student.page.evaluate(faultsOfEveryStep);
    results.push(await student.result(name));
    await student.leave();
  }
  return results;
}

test("dialogs", async (t) => {
  const scenes = [{ max: 16, note: "At worst?", question: { kind: "number", figure: "worst" } }];
  const json = JSON.stringify({ format: "guesswork-lesson", version: 2, title: "7B", scenes });
  const lesson = await fileWith("7B.guesswork", json);
  const [ann, bo, cy, di, ed] = await resultsOf(lesson, ["Ann", "Bo", "Cy", "Di", "Ed"]);
  const ui = await newVisitor(t);
  const { page } = ui;
  await ui.open(`${host.address}#max=10`);
  await ui.find(/^10$/);

  await t.test("a click beside a dialog leaves it the keys", async () => {
    await ui.press("odds");
    await ui.openDialog(/^The class's picks/, "openPicks");
    await page.mouse.click(10, 400);
    await ui.settle();
    await page.keyboard.type("7 7 8");
    await ui.find(/^Picks read: 3. Different numbers: 2./);
  });

  await t.test("a character typed over a pick replaces it once", async () => {
    await ui.press("8");
    await page.keyboard.press("3");
    await ui.settle();
    await page.keyboard.press("Enter");
    await ui.find("8", false);
    await ui.find("3");
    await ui.find("33", false);
    await ui.find(/^Picks read: 3. Different numbers: 2./);
  });

  await t.test("a field's menu offers no paste of older text", async () => {
    const { x, y } = await ui.find("picksFrom");
    await page.mouse.click(x, y, { button: "right" });
    await ui.find(/^Select All/);
    await ui.find(/^Paste/, false);
    await page.keyboard.press("Escape");
    await ui.find(/^Select All/, false);
  });

  await t.test("F5 in a dialog is kept from the browser", async () => {
    // A browser without a window reloads on no key, so this asks whether it would have.
    await page.evaluate(() => {
      const keep = (event) => event.isTrusted && Object.assign(window, { lastKey: event });
      addEventListener("keydown", keep, { capture: true });
    });
    for (const [key, isKept] of Object.entries({ F5: true, "Shift+F5": true, F11: false })) {
      await page.keyboard.press(key);
      assert.equal(await page.evaluate(() => window.lastKey.defaultPrevented), isKept, key);
    }
    await ui.press("Cancel");
    await ui.find("openPicks", false);
  });

  await t.test("the lesson editor saves", async () => {
    await page.keyboard.press("Control+d");
    const file = await ui.download("saveLesson", /^Download: Guesswork/);
    assert.equal(JSON.parse(file.bytes.toString()).scenes.length, 1);
    await ui.press("close");
    await ui.find("saveLesson", false);
  });

  await t.test("every dropped file is marked, also two of one name", async () => {
    await ui.drop([lesson]);
    await ui.find(/^At worst\?$/);
    await ui.press("marking");
    await ui.openDialog(/^Mark the homework/, "pasteResults");
    await ui.drop([await fileWith("a/result.txt", ann), await fileWith("b/result.txt", bo)]);
    await ui.find(/^Students marked: 2\./);
  });

  await t.test("each paste takes what was copied last", async () => {
    await ui.copy(cy);
    await ui.press("pasteResults");
    await ui.find(/^Students marked: 3\./);
    await ui.copy(di);
    await page.keyboard.press("Control+v");
    await ui.find(/^Students marked: 4\./);
    await ui.copy(ed);
    await ui.press("pasteResults");
    await ui.find(/^Students marked: 5\./);
  });

  await t.test("a clipboard that stays closed gets a message", async () => {
    await page.evaluate(() => {
      navigator.clipboard.readText = () => Promise.reject(new Error("Not allowed"));
    });
    await ui.press("pasteResults");
    await ui.find(/keeps the clipboard closed. Press Ctrl\+V/);
  });

  await t.test("the marks are saved, from a dialog over their own", async () => {
    const file = await ui.download("saveMarks", /^Download: CSV/);
    const rows = file.bytes.toString().trim().split("\n").slice(1);
    assert.deepEqual(rows.map((row) => row.split(",")[0]).sort(), ["Ann", "Bo", "Cy", "Di", "Ed"]);
  });

  await t.test("they are also saved as a workbook", async () => {
    const { bytes } = await ui.download("saveMarks", /^Download: Excel/);
    // In a zip, a file's name is followed by its packed bytes.
    const name = "xl/sharedStrings.xml";
    const texts = inflateRawSync(bytes.subarray(bytes.indexOf(name) + name.length)).toString();
    assert.match(texts, />Ann</);
  });
});
