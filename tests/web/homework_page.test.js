import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import * as driver from "./homework_driver.js";
import { startBrowser } from "./launcher.js";

const { Student, desktop, phone } = driver;
const lesson = driver.inProject("tests/web/homework.guesswork");
let browser;
let file;

before(async () => {
  [browser, file] = await Promise.all([startBrowser(), driver.render(lesson, "all-kinds")]);
});
after(() => browser.close());

async function marksOf(text) {
  const handedIn = join(driver.folder, "chat.txt");
  writeFileSync(handedIn, text);
  return JSON.parse(await driver.guesswork("marks", lesson, handedIn, "--json"));
}

async function atFirstQuestion(device, beforeLoading) {
  const student = await Student.open(browser, file, device, beforeLoading);
  await student.click("Start");
  await student.nextScene();
  return student;
}

test("every kind of question is done on a phone, through to the teacher's table", async () => {
  const student = await atFirstQuestion(phone);
  const { page } = student;
  const says = async (pattern) => assert.match(await student.text(".question"), pattern);

  await student.enter("3 or 4");
  await says(/Type one number/);
  await student.enter("3");
  await says(/Did you count the last guess.*Halve 15/);
  await student.enter("４ guesses");
  await says(/Now it's right/);
  await student.nextScene();

  assert.equal(await page.locator("figure").count(), 1); // the others would show the average
  await student.enter("5,8");
  await says(/That's right/);
  await student.nextScene();

  await student.choose("75");
  await says(/Most numbers are lower/);
  await student.giveUp("Stop trying");
  await says(/The answer: B\. 50/);
  await student.nextScene();

  assert.match(await page.getAttribute("img", "alt"), /50 → higher/);
  await student.enter("101");
  await says(/from 1 to 100/);
  await student.enter("76");
  await says(/76 is just as good/);
  await student.nextScene();

  await student.enter("1", "9");
  await student.reload();
  await says(/1 → higher\s+14 of 15 left\s+9 → lower\s+7 of 15 left/i);
  await student.enter("5", "3", "2");
  await says(/You scored 5, and the goal is 4\. Your weakest guess was 1: it could leave 14 of the 15/);
  await student.click("Play again");
  await student.giveUp("Stop trying");
  await student.nextScene();

  for (const symbol of "11229") await student.click(symbol === "9" ? "Try it" : symbol);
  await says(/1122 → 0A1B/);
  await student.enter("3 4 1 5");
  await says(/That's right.*The secret: 3415\. You took 2/s);
  await student.nextScene();

  await student.choose("<ant>", "bee");
  await student.choose("cat");
  await says(/That's right.*The secret: cat/s);
  await student.nextScene();

  await student.giveUp();
  await says(/The answer: 40/);
  await student.nextScene();

  assert.match(await student.text(".legend"), /^1: >50 → no/); // the picture has only the last few
  await student.nextScene();

  assert.equal(await student.text("h2"), "4 of 8 right at the first try");
  const name = '=<b>王小明</b> "Zoë" O\'Neil';
  const result = await student.result(name);
  assert.ok(result.length < 160, result);
  await student.reload();
  assert.equal(await page.inputValue(".result"), result);
  await student.click("Copy the result");
  await page.getByText("Copied.").waitFor();
  const mangled = result.toLowerCase().replaceAll("-", "–").replace(/.{23}/g, "$&\r\n> ");
  const marks = await marksOf(`Hi, here is mine: ${mangled} thanks!`);
  const answers = "right-later right wrong right wrong right right unanswered".split(" ");
  assert.deepEqual(marks.students, [{ name, right: 4, asked: 8, answers, namesake: null }]);
  assert.deepEqual(marks.left_out, []);

  await page.click("summary");
  await student.click("Yes, clear my name and my answers");
  await student.reload();
  await student.click("Start");
  await student.click("Your result");
  assert.equal(await student.text("h2"), "0 of 8 right at the first try");
  assert.equal(await page.inputValue(".card input"), "");
  await student.leave();
});

test("the whole homework is done by keyboard on a desktop", async () => {
  const student = await Student.open(browser, file, desktop);
  const { page } = student;
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const toQuestion = async () => {
    const asks = () => document.activeElement.matches(".entry input");
    for (let keys = 0; keys < 30 && !(await page.evaluate(asks)); keys++) await press("ArrowRight");
  };
  for (const typed of ["4\n", "5.8\n", ["ArrowDown", "Enter"], "75\n", "8\n4\n2\n1\n", "3415\n"]) {
    await toQuestion();
    await (Array.isArray(typed) ? press(...typed) : page.keyboard.type(typed));
    assert.match(await student.text(".question"), /That's right/);
  }
  await toQuestion();
  await press("Space", "Tab", "Space", "Enter", "Tab", "Tab", "Space", "Enter");
  await toQuestion();
  await press("ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  await press("Enter", "Enter", "ArrowRight", "Tab");
  await page.keyboard.type("Ben");
  await press("Tab");
  const result = await page.evaluate(() => document.activeElement.value);
  assert.equal((await marksOf(result)).students[0].right, 8);
  await student.leave();
});

test("on a desktop, no question's form is below the screen", async () => {
  const student = await Student.open(browser, file, desktop);
  const bottoms = await student.page.evaluate(() => {
    const found = [];
    for (let next; !(next = document.querySelector(".next")).hidden; next.click()) {
      const form = document.querySelector(".entry");
      if (form) found.push(form.getBoundingClientRect().bottom + scrollY);
      document.querySelector(".forfeit")?.click();
    }
    return found;
  });
  assert.ok(bottoms.length >= 8);
  assert.deepEqual(bottoms.filter((bottom) => bottom > desktop.viewport.height - 70), []);
  await student.leave();
});

test("nothing moves on, and no answer shows, until the question is settled", async () => {
  const student = await atFirstQuestion(phone);
  const pictures = () => student.page.locator("figure").count();
  const opening = await student.text();
  await student.click("Answer first");
  await student.click("Your result");
  await student.click("Go back");
  assert.equal(await student.text(), opening);
  assert.doesNotMatch(opening, /Four|Decision tree|Press Space/);
  await student.enter("4");
  while ((await student.text(".next")) === "Next step") await student.click("Next step");
  assert.doesNotMatch(await student.text(), /Four|Decision tree/);
  await student.click("See the answer");
  assert.match(await student.text(), /Four: 15, 7, 3, 1\..*Decision tree/s);
  assert.equal(await pictures(), 2);
  await student.leave();
});

test("no stray or double tap gives a question up", async () => {
  const student = await atFirstQuestion(phone);
  await student.click("I don't know");
  assert.equal(await student.text(".next"), "Answer first");
  await student.click("Keep trying");
  await student.page.dblclick(".pass");
  await student.enter("4");
  assert.match(await student.text(".question"), /That's right/);
  await student.leave();
});

test("the browser's Back and Forward move through the lesson, and take no answer back", async () => {
  const student = await atFirstQuestion(phone);
  await student.enter("9", "4");
  await student.click("Next step");
  const stepped = await student.text();
  await student.nextScene();
  await student.page.evaluate(() => (window.isSamePage = true));
  await student.travel(-1);
  assert.match(await student.text(), /Scene 2 .*Four: 15/s);
  await student.travel(1);
  assert.match(await student.text(), /Scene 3 /);
  while ((await student.text()) !== stepped) await student.travel(-1);
  await student.travel(-3);
  assert.equal(await student.text(".next"), "Start");
  await student.travel(2);
  assert.match(await student.text(".question"), /Now it's right/);
  assert.ok(await student.page.evaluate(() => window.isSamePage));
  await student.leave();
});

const refuseStorage = () =>
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("refused", "SecurityError");
    },
  });
const spoilStorage = () => {
  const read = Storage.prototype.getItem;
  Storage.prototype.getItem = function (key) {
    return read.call(this, key) ?? '{"name": "", "scene": 1, "step": 0, "works": {"0": null}}';
  };
};
for (const [storage, script] of Object.entries({ refused: refuseStorage, spoilt: spoilStorage }))
  test(`a reload does not take back the first try, where storage is ${storage}`, async () => {
    const student = await atFirstQuestion(desktop, script);
    await student.enter("9");
    await student.travel(-1);
    await student.reload();
    await student.nextScene();
    assert.match(await student.text(".question"), /Too high/);
    await student.enter("4");
    assert.match(await student.text(".question"), /Now it's right/);
    await student.leave();
  });

test("a lesson's texts stay text, and the teacher's notes stay out", async () => {
  const student = await Student.open(browser, file, desktop);
  await student.click("Start");
  const { title, scenes } = JSON.parse(readFileSync(lesson, "utf8"));
  assert.equal(await student.text(".words"), scenes[0].note);
  assert.equal(await student.page.title(), title.en);
  assert.deepEqual(await student.page.evaluate(driver.faultsOfEveryStep), []);
  const contents = readFileSync(file, "utf8") + driver.tablesOf(file);
  assert.match(contents, /Beat the adversary/);
  assert.doesNotMatch(contents, /ONLY FOR THE TEACHER/);
  await student.leave();
});

test("a page in Chinese is marked with one in English", async () => {
  const results = [];
  for (const page of [file, await driver.render(lesson, "all-kinds", "zh_TW")]) {
    const student = await Student.open(browser, page, phone);
    await student.page.click(".next");
    await student.nextScene();
    await student.enter("四次");
    await student.page.click("header button");
    results.push([await student.result("小明"), await student.text("h2")]);
    await student.leave();
  }
  // The two are told apart, though their names and answers are the same.
  const { students } = await marksOf(`${results[0][0]}\n${results[1][0]}`);
  assert.deepEqual(students[1], { ...students[0], namesake: 2 });
  assert.equal(results[1][1], "共 8 題，一次答對 1 題");
});
