// Checks the browser, downloads the program and starts it.
import { element } from "./elements.js";
import { Page } from "./page.js";

/**
 * What package.py writes into the page. Each part but the script is compressed with gzip.
 * @typedef {{script: string, program: string, fonts: string[], bytes: number}} Parts
 */

/** @param {"unfit" | "unisolated" | "unloaded" | "stopped"} reason */
function refuse(reason) {
  for (const message of element("cover").querySelectorAll("div"))
    message.hidden = message.id !== reason;
  element("cover").hidden = false;
}

function isFit() {
  return (
    "WebAssembly" in window &&
    "DecompressionStream" in window &&
    document.createElement("canvas").getContext("webgl") !== null
  );
}

/** Reloads the page through the service worker, unless that has just been tried. */
async function isolate() {
  if (history.state === "isolating") throw new Error("The page is still not isolated.");
  await navigator.serviceWorker.register("isolator.js");
  await navigator.serviceWorker.ready;
  history.replaceState("isolating", "");
  location.reload();
}

/**
 * @param {string} address
 * @param {(bytes: number) => void} count
 */
async function download(address, count) {
  const response = await fetch(address);
  if (!response.ok || !response.body) throw new Error(`${address}: ${response.status}`);
  const counter = new TransformStream({
    transform(piece, output) {
      count(piece.length);
      output.enqueue(piece);
    },
  });
  const unpacked = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unpacked).arrayBuffer());
}

/** @param {string} src */
function loadScript(src) {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
  });
}

async function load() {
  /** @type {Parts} */
  const parts = JSON.parse(element("parts").textContent ?? "");
  const bar = /** @type {HTMLProgressElement} */ (element("loading").firstElementChild);
  bar.max = parts.bytes;
  const downloads = [parts.program, ...parts.fonts].map((address) =>
    download(address, (bytes) => (bar.value += bytes)),
  );
  const [files] = await Promise.all([Promise.all(downloads), loadScript(parts.script)]);
  return files;
}

/**
 * Qt's widgets paint at a pixel ratio of at least 1, while its canvas follows the browser's ratio
 * times the scale of a tablet's page. Told of no less than 1, they agree, and the browser shrinks
 * the canvas.
 */
function keepPixelRatioUp() {
  const viewport = /** @type {VisualViewport} */ (visualViewport);
  const ratio = Object.getOwnPropertyDescriptor(window, "devicePixelRatio")?.get?.bind(window);
  const scale = () => Math.min(1, Reflect.get(VisualViewport.prototype, "scale", viewport));
  Object.defineProperty(viewport, "scale", { value: 1 });
  Object.defineProperty(window, "devicePixelRatio", {
    get: () => Math.max(1, ratio?.() * scale()),
  });
}

/** @param {Uint8Array[]} files the program, then the fonts */
async function run([wasmBinary, ...fonts]) {
  keepPixelRatioUp();
  const page = new Page(fonts);
  await page.shelf.findHeld();
  // After a fault in WebAssembly or a full stack, the program's state cannot be trusted.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) refuse("stopped");
  });
  Object.assign(window, { guesswork: page });
  await Reflect.get(window, "createGuesswork")({
    wasmBinary,
    page,
    qtContainerElements: [element("screen")],
    onAbort: () => refuse("stopped"),
  });
}

async function start() {
  /** @type {Parameters<typeof refuse>[0]} */
  let reason = "unisolated";
  try {
    if (!isFit()) return refuse("unfit");
    if (!crossOriginIsolated) return await isolate();
    history.replaceState(null, "");
    reason = "unloaded";
    const files = await load();
    reason = "stopped";
    await run(files);
  } catch (error) {
    console.error(error);
    history.replaceState(null, "");
    refuse(reason);
  }
}

start();
