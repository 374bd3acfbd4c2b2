// Starts the browser for every test here. GUESSWORK_BROWSER is `chromium` (the default) or
// `firefox`. CHROMIUM and FIREFOX name the programs, if they are not Debian's.
//
// Firefox is driven by WebDriver BiDi. From 1.65 on, Playwright sends a command that Firefox 153
// lacks, so package.json holds it back.
import { execFileSync } from "node:child_process";
import { chromium, firefox } from "playwright-core";

export const browserName = process.env.GUESSWORK_BROWSER ?? "chromium";

const pathOf = (program) => execFileSync("which", [program]).toString().trim();

const launchers = {
  chromium: () =>
    chromium.launch({
      executablePath: pathOf(process.env.CHROMIUM ?? "chromium"),
      args: ["--enable-unsafe-swiftshader"],
    }),
  firefox: (downloadsPath) =>
    firefox.launch({
      downloadsPath,
      channel: "moz-firefox",
      executablePath: pathOf(process.env.FIREFOX ?? "firefox-esr"),
      // Firefox has no permission to grant for this, and would ask at each paste.
      firefoxUserPrefs: { "dom.events.testing.asyncClipboard": true },
    }),
};

/**
 * @param {string} name
 * @param {string} [downloads] where Firefox puts them, since it reports none that a script starts
 * @returns {Promise<import("playwright-core").Browser>}
 */
export const startBrowser = (name = browserName, downloads) => launchers[name](downloads);
