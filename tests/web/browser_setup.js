// What the tests of the browser package share. They need the package and the native program:
//     GUESSWORK_SITE=build-browser/site GUESSWORK=build/guesswork \
//         node --test --test-concurrency=1 tests/web/browser*.test.js
// launcher.js says how to choose the browser. Firefox has WebGL only with a display: use xvfb-run.
import assert from "node:assert/strict";
import { after } from "node:test";

import { Visitor, downloads, serve } from "./browser_driver.js";
import { browserName, startBrowser } from "./launcher.js";

export const site = process.env.GUESSWORK_SITE;
assert(site, "Set GUESSWORK_SITE to the package's folder.");

export const host = await serve(site);
export const browser = await startBrowser(browserName, downloads);
after(async () => {
  await browser.close();
  host.stop();
});

/**
 * A first visit, with nothing stored. The test fails on any error of the page.
 * @param {import("node:test").TestContext} context
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function newVisitor(context, options = {}) {
  const profile = await browser.newContext({
    viewport: { width: 1280, height: 720 },
    locale: "en-GB",
    permissions: browserName === "chromium" ? ["clipboard-read", "clipboard-write"] : [],
    ...options,
  });
  const visitor = new Visitor(await profile.newPage(), options.hasTouch);
  context.after(async () => {
    await profile.close();
    assert.deepEqual(visitor.errors, []);
  });
  return visitor;
}
