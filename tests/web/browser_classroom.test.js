// The browser package in front of a class. See browser_setup.js for how to run it.
import assert from "node:assert/strict";
import { test } from "node:test";

import { host, newVisitor } from "./browser_setup.js";

test("a page that is zoomed out is drawn whole", async (t) => {
  for (const deviceScaleFactor of [0.9, 0.5]) {
    const ui = await newVisitor(t, { deviceScaleFactor });
    await ui.open(host.address);
    await ui.settle();
    const step = await ui.find("step");
    assert((await ui.blueShare(step)) > 0.7, `Step is not in its place at ${deviceScaleFactor}.`);
    await ui.press("step");
    await ui.find(/\b50\b.*below/);
    await ui.page.close();
  }
});

test("a link's language lasts for that visit alone", async (t) => {
  const ui = await newVisitor(t);
  await ui.open(`${host.address}#max=7&lang=zh_TW`);
  await ui.find("檢視");
  // This stores the settings.
  await ui.press("view", "深色");
  await ui.page.evaluate(() => history.replaceState(null, "", location.pathname));
  await ui.open();
  await ui.find("View");
});

test("the teacher's notes have a window of their own", async (t) => {
  const ui = await newVisitor(t);
  const { page } = ui;
  const scenes = ["One <b>", "Two"].map((note) => ({ note, teacher_notes: `Say ${note}` }));
  const lesson = JSON.stringify({ format: "guesswork-lesson", version: 2, scenes });
  await ui.open(host.address);
  await ui.upload(["lessons", /^Open…/], "7B.guesswork", Buffer.from(lesson));
  await ui.find("1 / 2");
  const openNotes = async () => {
    const opened = page.context().waitForEvent("page");
    await page.keyboard.press("F8");
    return opened;
  };

  await t.test("they are not on the page, and the clicker works in them", async () => {
    const notes = await openNotes();
    await notes.getByText("Say One <b>").waitFor();
    await ui.find("teacherNotes", false);
    await notes.keyboard.press("PageDown");
    await ui.find("2 / 2");
    await notes.getByText("Say Two").waitFor();
    await notes.click("#notesBack");
    await ui.find("1 / 2");
    await notes.close();
  });

  await t.test("they open again once closed, and close with the lesson", async () => {
    await page.bringToFront();
    await ui.settle();
    const notes = await openNotes();
    await notes.getByText("Say One").waitFor();
    await page.bringToFront();
    await Promise.all([notes.waitForEvent("close"), ui.press("lessons", "Close the lesson")]);
  });

  await t.test("a blocked window gets a message", async () => {
    await page.goto(`${host.address}#lesson=halving`);
    await ui.find("nextInLesson");
    await page.evaluate(() => Object.assign(window, { open: () => null }) && null);
    await page.keyboard.press("F8");
    await ui.find(/Allow pop-ups/);
  });
});
