// Teaches tests/live/live.guesswork to three phones beside the real window. In that lesson all that
// waits for the reveal of scene N is marked LATEN, and all that is the teacher's alone PRIVATE.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { inProject } from "./homework_driver.js";
import { startBrowser } from "./launcher.js";
import { Phone, Projector } from "./live_driver.js";

let browser, projector, anna, bo, chen, phones;

before(async () => {
  browser = await startBrowser();
  projector = await Projector.start(inProject("tests/live/live.guesswork"), "--lang", "en");
});
after(async () => {
  await browser?.close();
  await projector?.stop();
});

const everyone = (action) => Promise.all(phones.map(action));
const goOn = () => projector.press("Next");

function nobodyWasSent(...secrets) {
  for (const { sent } of phones)
    for (const secret of secrets) assert.doesNotMatch(sent, secret, `${secret} was sent`);
}

/** Goes from the votes to the spread, and from there as many presses on to the reveal. */
async function reveal(scene, presses = 1) {
  await goOn();
  await everyone(({ page }) => page.waitForSelector(".open-question form", { state: "detached" }));
  nobodyWasSent(new RegExp(`LATE${scene}`));
  await everyone(async ({ page }) => assert.equal(await page.locator(".verdict").count(), 0));
  for (let press = 0; press < presses; ++press) await goOn();
  await everyone((each) => each.sees(`LATE${scene}`, ".reveal"));
  await everyone(({ page }) => page.waitForSelector(".verdict"));
}

test("phones join by the code on the screen, each in its own language", async () => {
  assert.equal(await projector.scan(), projector.url);
  anna = await Phone.join(browser, projector.url, "en-GB");
  bo = await Phone.join(browser, projector.url.toLowerCase(), "zh-CN");
  phones = [anna, bo];
  await anna.sees("You are in.");
  await bo.sees("你已加入。");
  await anna.page.fill(".about input", "<img src=x onerror=alert(1)> Anna");
  await anna.page.press(".about input", "Enter");
  nobodyWasSent(/Where do you/, /你先猜/);
  await goOn();
  await anna.sees("Where do you guess first?");
  phones.push((chen = await Phone.join(browser, projector.url, "zh-TW")));
  await chen.sees("你先猜哪裡？");
});

test("an answer counts once through a reload and a lost network, and the class votes again", async () => {
  await anna.sees("<b>Anywhere</b>");
  await anna.answer(0);
  await anna.page.reload();
  await anna.sees("Your answer: A");
  assert.match(await anna.page.inputValue(".about input"), /^<img/);
  await bo.cutNetwork();
  await bo.send(1);
  bo.isCut = false;
  await bo.sees("B", ".given");
  await goOn();
  await chen.page.waitForSelector(".open-question form", { state: "detached" });
  await projector.press("Prior");
  await Promise.all([anna.answer(1), bo.answer(1), chen.answer(2)]);
  await reveal(1);
  await anna.sees("That's right.");
  await chen.sees("it matters", ".verdict.wrong");
  assert.doesNotMatch(anna.sent, /it matters/);
});

test("the next guess is predicted", async () => {
  await goOn();
  await anna.sees("6750");
  await anna.send("many");
  await anna.sees("many", ".refusal");
  await Promise.all([anna.answer("5000"), bo.answer("５６００"), chen.answer("6000")]);
  nobodyWasSent(/\b7,?875\b/);
  await reveal(2, 2);
  await anna.sees("7875", ".reveal");
});

test("a number is estimated", async () => {
  await goOn();
  await Promise.all([anna.sees("Estimate"), bo.sees("估一估"), chen.sees("估一估")]);
  await Promise.all([anna.answer("100"), bo.answer("1万"), chen.answer("4,000")]);
  nobodyWasSent(/"[^"]*\b4,?096\b/);
  await reveal(3);
  await anna.sees("Too low");
});

test("everyone plays against the adversary", async () => {
  await goOn();
  await Promise.all([anna.sees("Find it"), bo.sees("找到它"), chen.sees("找到它")]);
  for (const each of phones) {
    for (const number of each === anna ? [1, 2, 3] : [2, 1, 3])
      if ((await each.page.locator(".given").count()) === 0) await each.guess(number);
    await each.page.waitForSelector(".given");
  }
  // Her first guess has left two of the three numbers.
  const left = anna.page.locator(".turns .bar i").first();
  assert.match(await left.evaluate(({ style }) => style.width), /^66\.6\d*%$/);
  await reveal(4);
  await anna.sees("You scored 3", ".verdict.wrong");
});

test("no phone was sent a secret, a note or a classmate's name, or met a fault", () => {
  nobodyWasSent(/PRIVATE/, /\b7,?391\b/);
  for (const { sent } of [bo, chen]) assert.doesNotMatch(sent, /Anna/);
  for (const { faults } of phones) assert.deepEqual(faults, []);
});
