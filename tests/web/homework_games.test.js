import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import * as driver from "./homework_driver.js";
import { startBrowser } from "./launcher.js";

let browser;
before(async () => (browser = await startBrowser()));
after(() => browser.close());

/** A student at one scene of a built-in lesson, made into a homework of its own. */
async function studentAt(name, number) {
  const lesson = JSON.parse(readFileSync(driver.inProject(`resources/lessons/${name}.guesswork`), "utf8"));
  const path = join(driver.folder, `${name}.guesswork`);
  writeFileSync(path, JSON.stringify({ ...lesson, scenes: [lesson.scenes[number - 1]] }));
  const student = await driver.Student.open(browser, await driver.render(path, name), driver.phone);
  await student.click("Start");
  return student;
}

const textOf = (student) => student.page.innerText("main");

test("a game for practice has no par and no verdict", async () => {
  const student = await studentAt("03-adversary", 2);
  await student.enter("8", "12", "14", "15", "16");
  assert.match(await textOf(student), /The secret: 16\. You took 5/);
  assert.doesNotMatch(await textOf(student), /\bpar\b|right/i);
  await student.leave();
});

test("luck does not make par", async () => {
  const student = await studentAt("09-paying", 4);
  await student.enter("10");
  assert.match(await textOf(student), /That was luck: after the guess 10, .* to \$24, and par is \$16/);
  await student.click("Play again");
  await student.enter("7", "9", "10");
  assert.match(await textOf(student), /The secret: 10\./);
  await student.leave();
});

test("a mean is right only if the figure rounds to it", async () => {
  const student = await studentAt("13-huffman", 6);
  await student.enter("1.85");
  assert.match(await textOf(student), /Too low/);
  await student.enter("2");
  assert.match(await textOf(student), /too rough/);
  await student.enter("1.90");
  assert.equal(await student.page.locator(".verdict.right").count(), 1);
  await student.leave();
});
