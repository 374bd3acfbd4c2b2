import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import * as driver from "./homework_driver.js";
import { startBrowser } from "./launcher.js";

let browser;
before(async () => (browser = await startBrowser()));
after(() => browser.close());

let made = 0;
const lessonAt = (path) => JSON.parse(readFileSync(driver.inProject(path), "utf8"));

async function studentWith(lesson) {
  const name = `lesson-${++made}`;
  const path = join(driver.folder, `${name}.guesswork`);
  writeFileSync(path, JSON.stringify({ format: "guesswork-lesson", version: 3, ...lesson }));
  const student = await driver.Student.open(browser, await driver.render(path, name), driver.phone);
  await student.click("Start");
  return student;
}

/** A student at the first such scene of a built-in lesson, made into a homework of its own. */
const studentAt = (name, isWanted) =>
  studentWith({ scenes: [lessonAt(`resources/lessons/${name}.guesswork`).scenes.find(isWanted)] });

const studentGuesses = ({ guesser }) => guesser === "student";
const classAnswers = ({ responder }) => responder === "class";
const textOf = (student) => student.page.innerText("main");

test("a game for practice has no goal and no verdict", async () => {
  const student = await studentAt("03-adversary", studentGuesses);
  await student.enter("8", "12", "14", "15", "16");
  assert.match(await textOf(student), /The secret: 16\. You took 5/);
  assert.doesNotMatch(await textOf(student), /\bgoal\b|right/i);
  await student.leave();
});

test("luck does not reach the goal", async () => {
  const student = await studentAt("09-paying", studentGuesses);
  await student.enter("10");
  assert.match(await textOf(student), /That was luck: after the guess 10, .* to \$24, and the goal is \$16/);
  await student.click("Play again");
  await student.enter("7", "9", "10");
  assert.match(await textOf(student), /The secret: 10\./);
  await student.leave();
});

test("a mean is right only if the figure rounds to it", async () => {
  const student = await studentAt("13-huffman", ({ prior }) => prior?.weights[0] === 40);
  await student.enter("1.85");
  assert.match(await textOf(student), /Too low/);
  await student.enter("2");
  assert.match(await textOf(student), /too rough/);
  await student.enter("1.90");
  assert.equal(await student.page.locator(".verdict.right").count(), 1);
  await student.leave();
});

test("a game that is past its goal says why at once, and still when it is given up", async () => {
  const student = await studentWith({
    scenes: [{ max: 15, guesser: "student", responder: "adversary", question: { kind: "game" } }],
  });
  const reason = /You scored 5, and .* is 4\. Your weakest guess was 1: it could leave 14 of the 15/;
  await student.enter("1", "2", "3", "4");
  assert.doesNotMatch(await textOf(student), /weakest/);
  await student.enter("5");
  assert.match(await textOf(student), reason);
  await student.giveUp("Stop trying");
  assert.match(await textOf(student), reason);
  await student.leave();
});

test("the table of skill and luck fills as the student plays", async () => {
  const student = await studentWith({
    scenes: [{ max: 50, secret: 41, guesser: "student", panels: ["board", "review"] }],
  });
  await student.enter("25", "26", "10", "41");
  const rows = /25 → higher\s+the best\s+as expected\s+26 → higher\s+weak\s+as expected\s+10 → higher\s+wasted.*41 → correct\s+good\s+very lucky/is;
  assert.match(await student.text(".review"), rows);
  assert.equal(await student.page.locator("figure").count(), 0);
  await student.leave();
});

test("the student answers the computer, and is told of a contradiction", async () => {
  const student = await studentAt("01-halving", classAnswers);
  const answer = async (...words) => {
    for (const word of words) await student.page.locator(".reply", { hasText: word }).click();
  };
  await answer("higher", "lower");
  await student.reload();
  assert.match(await textOf(student), /51–74\s+24 of 100 left.* 62\b.*50 → higher.*75 → lower/is);
  await answer("lower", "lower", "lower", "lower");
  assert.match(await student.text(".refusal"), /50.*51|51.*50/);
  await student.click("Take the last answer back");
  await answer("correct");
  assert.match(await textOf(student), /it is 53\. It took 5/);
  await student.click("See the answer");
  assert.equal(await student.page.locator("figure").count(), 0); // no other game than their own
  await student.leave();
});

for (const [name, secret, lieAt] of [["05-liars-and-codes", 37, 2], ["14-noise-and-hamming", 11, 1]])
  test(`the computer finds the secret through a false answer in ${name}`, async () => {
    const student = await studentAt(name, classAnswers);
    for (let turn = 1; await student.page.isVisible(".asking"); turn++) {
      const [bound] = /\d+/.exec(await student.text(".asking"));
      const isYes = secret > Number(bound) !== (turn === lieAt);
      await student.page.locator(".reply", { hasText: isYes ? "yes" : "no" }).click();
    }
    assert.match(await textOf(student), new RegExp(`it is ${secret}\\.`));
    await student.leave();
  });

test("answers that are too many for buttons are typed", async () => {
  const student = await studentWith({
    scenes: [{ game: "code", pegs: 6, colors: 3, strategy: "first-consistent", responder: "class" }],
  });
  await student.enter("maybe");
  assert.match(await student.text(".refusal"), /not an answer in this game/);
  await student.enter("0A6B");
  assert.match(await student.text(".refusal"), /No secret fits/);
  await student.enter("0a 0b", "６A０B");
  assert.match(await textOf(student), /it is 222222\. It took 2/);
  await student.leave();
});

test("words are guessed and answered in coloured tiles", async () => {
  const game = { game: "word", list: ["catch", "hatch", "latch"], strategy: "first-consistent" };
  const student = await studentWith({
    scenes: [
      { game: "word", secret: "mouse", guesser: "student", panels: ["board"] },
      { ...game, responder: "class", panels: ["board"] },
    ],
  });
  await student.page.click("figure");
  await student.page.keyboard.type("Smoke\n");
  assert.deepEqual(await student.page.locator(".tiles .round").allInnerTexts(), ["S", "M", "O"]);
  await student.nextScene();
  assert.match(await student.text(".asking"), /CATCH/);
  for (const key of [..."-GGGG", "Check it", ..."GGGGG", "Check it"]) await student.click(key);
  assert.match(await textOf(student), /it is HATCH\. It took 2/);
  await student.leave();
});

test("code is text, with the line that runs and its values", async () => {
  const student = await studentAt("08-museum-of-bugs", ({ page }) => page === "programs");
  await student.enter("3");
  await student.click("Next step");
  assert.match(await student.text(".code"), /def binary_search\(items, target\):.*return -1/s);
  assert.equal(await student.page.locator(".code [aria-current] i").count(), 1);
  const size = await student.page.$eval(".code code", (code) => getComputedStyle(code).fontSize);
  assert.ok(parseFloat(size) >= 13, size);
  await student.leave();
});

test("a list shows all of its items, and greys those that the student has ruled out", async () => {
  const student = await studentWith({
    scenes: [{ game: "list", secret: "110", guesser: "student", panels: ["board"] }],
  });
  const picture = decodeURIComponent(await student.page.getAttribute("img", "src"));
  for (let item = 10; item <= 150; item += 10)
    assert.match(picture, new RegExp(`>\\s*${item}\\s*<`));
  const { height } = await student.page.locator("figure").boundingBox();
  assert.ok(height < 290, `${height}`); // the room for later looks is cut off
  await student.choose(/^30$/);
  assert.deepEqual(await student.page.locator(".out + span").allInnerTexts(), ["10", "20", "30"]);
  await student.leave();
});

test("a teacher's Markdown, picture, own number and votes reach the page", async () => {
  const student = await studentWith(lessonAt("tests/cli/files/version-3.guesswork"));
  assert.equal(await student.text(".note h3"), "Halving");
  assert.equal(await student.text(".note li b"), "middle");
  assert.match(await student.text(".note li + li"), /^Keep <one> half: 2\*3\*4$/);
  const widthOf = (image) => image.decode().then(() => image.naturalWidth);
  assert.equal(await student.page.$eval(".note img", widthOf), 48);
  await student.nextScene();
  await student.enter("2.39");
  assert.match(await textOf(student), /Too low\. Share it\./);
  await student.enter("2,4");
  await student.click("See the answer");
  assert.match(await student.text(".reveal"), /^The answer: 2\.5\s+Two and a half\.$/);
  assert.equal(await student.text(".reveal b"), "Two");
  await student.nextScene();
  assert.equal(await student.text(".words"), "# Not a heading, and **not bold**");
  await student.choose("Luck");
  assert.equal(await student.text(".verdict"), "Your answer: B. Luck");
  await student.nextScene();
  await student.nextScene();
  assert.equal(await student.text("h2"), "0 of 1 right at the first try");
  await student.leave();
});
