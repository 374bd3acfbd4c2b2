// Serves the requests that app/programs/languages/README.md describes. The program is the body of a
// function, so that each run starts afresh. With the argument "check" it only reads the program,
// and prints the line and the message of a syntax error.
"use strict";

const fs = require("fs");
const path = require("path");
const vm = require("vm");
const { createRequire } = require("module");
const { StringDecoder } = require("string_decoder");
const { inspect } = require("util");
const { Probe } = require("./probe.cjs");
const { Terminal } = require("./terminal.cjs");

/** @type {{file: string, original: string, versions: string[],
 *         modules: Record<string, string>}} */
const program = JSON.parse(fs.readFileSync(path.join(__dirname, "program.json"), "utf8"));
const ownRequire = createRequire(path.resolve(program.file));
const realProcess = process;
const idle = () => new Promise(setImmediate);
const knownGlobals = new Set(Object.keys(globalThis));
const decoder = new StringDecoder("utf8");
const chunk = Buffer.alloc(1 << 16);
const noInput = new Error("a search gets no input");
let unread = "";
let unsent = "";
/** What a promise of the program threw, with nobody to catch it. @type {unknown[]} */
let failures = [];

/**
 * Node.js may leave a pipe in the mode in which it does not wait.
 * @param {() => number} transfer
 */
function patiently(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (Object(error).code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

function readLine() {
  while (!unread.includes("\n")) {
    const size = patiently(() => fs.readSync(0, chunk));
    if (size === 0) realProcess.exit(0);
    unread += decoder.write(chunk.subarray(0, size));
  }
  const line = unread.slice(0, unread.indexOf("\n"));
  unread = unread.slice(line.length + 1);
  return line;
}

function flush() {
  let rest = Buffer.from(unsent);
  unsent = "";
  while (rest.length > 0) rest = rest.subarray(patiently(() => fs.writeSync(1, rest)));
}

/** @param {string} text */
function print(text) {
  unsent += text;
  if (unsent.length > chunk.length) flush();
}

/** @param {object} report */
function send(report) {
  print(`\x1e${JSON.stringify(report)}\n`);
  flush();
}

/**
 * @param {string} text
 * @returns {(probe: Probe) => Promise<((() => unknown) | null)[]>}
 */
function compile(text) {
  const body = text.replace(/^#!/, "//");
  return vm.runInThisContext(`(async function (guesswork) {${body}\n})`, { filename: "program" });
}

/**
 * The `require` of one file. The student's own modules are loaded anew for each run.
 * @param {string} file
 * @param {Record<string, unknown>} loaded
 * @param {object} main
 */
function requireFor(file, loaded, main) {
  /** @type {(name: string) => any} */
  const load = (name) => {
    const start = path.posix.join(path.posix.dirname(file), name);
    const own = [start, `${start}.js`].find((one) => name[0] === "." && one in program.modules);
    if (!own) return loaded[name.replace(/^node:/, "")] ?? ownRequire(name);
    if (!(own in loaded)) {
      const module = { exports: (loaded[own] = {}) };
      const run = vm.compileFunction(program.modules[own], ["module", "exports", "require"]);
      run(module, module.exports, requireFor(own, loaded, main));
      loaded[own] = module.exports;
    }
    return loaded[own];
  };
  const defaultOf = (/** @type {string} */ name) => load(name).default ?? load(name);
  return Object.assign(load, { main, defaultOf });
}

/**
 * Sets up the globals, without any that an earlier run made.
 * @param {Probe} probe
 * @param {number} seed
 * @param {() => string} ask
 */
function surround(probe, seed, ask) {
  for (const key of Object.keys(globalThis))
    if (!knownGlobals.has(key)) Reflect.deleteProperty(globalThis, key);
  failures = [];
  let chance = seed;
  Math.random = () => {
    // The finishing step of MurmurHash3, on a counter.
    let bits = (chance = (chance + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
  const terminal = new Terminal(print, ask);
  const { stdin, stdout } = terminal;
  const { env, platform, nextTick, hrtime } = realProcess;
  const ownProcess = {
    stdin, stdout, env, platform, nextTick, hrtime,
    stderr: stdout,
    argv: ["node", program.file],
    openStdin: () => stdin,
    on: () => {},
    exit: () => probe.stop(),
  };
  const modules = { ...terminal.modules(), process: ownProcess };
  const module = { exports: {} };
  Object.assign(globalThis, terminal.globals(), {
    module,
    exports: module.exports,
    process: ownProcess,
    require: requireFor(program.file, modules, module),
  });
  return terminal;
}

/**
 * @param {Probe} probe
 * @param {unknown} error
 */
function reportOfFailure(probe, error) {
  if (probe.stopped) return probe.report();
  if (error === noInput) return { finding: "asks-for-input" };
  const detail = error instanceof Error ? `${error.name}: ${error.message}` : inspect(error);
  const missing = /Cannot find module '(.*?)'|(document|localStorage|\$) is not defined/.exec(detail);
  if (missing) return { finding: "missing-module", detail: missing[1] ?? missing[2] };
  const isOwn = error instanceof Object && !(error.constructor.name in globalThis);
  const finding = /Maximum call stack/.test(detail) ? "recursion" : isOwn ? "own-error" : "error";
  return { ...probe.report(), finding, detail: detail.split("\n")[0] };
}

/**
 * @param {unknown} value
 * @returns {boolean}
 */
function isPlain(value) {
  if (Array.isArray(value)) return value.length < 4 && value.every(isPlain);
  if (typeof value === "number") return Number.isFinite(value);
  return value === null || ["undefined", "boolean", "string"].includes(typeof value);
}

/**
 * @param {ReturnType<compile>} run
 * @param {number[]} request
 */
async function search(run, [call, seed, steps, watch, target, length, ...items]) {
  const probe = new Probe(steps, watch === 1);
  surround(probe, seed, () => {
    throw noInput;
  });
  Object.assign(probe, { length, target, items: probe.watched([...items], items) });
  try {
    const chosen = (await run(probe))[call];
    if (chosen) {
      // What the definitions did is no part of the search. A script has done all by now.
      unsent = "";
      Object.assign(probe, { used: 0, stopped: false, finding: undefined, steps: [] });
      probe.frames = [{ values: new Map() }];
    }
    const result = await chosen?.();
    const report = probe.report();
    if (isPlain(result)) return { ...report, result };
    return { ...report, other: inspect(result).slice(0, 60) };
  } catch (error) {
    return reportOfFailure(probe, error);
  }
}

/**
 * @param {ReturnType<compile>} run
 * @param {number[]} request
 */
async function play(run, [seed, watch]) {
  const probe = new Probe(Infinity, watch === 1);
  let questions = 0;
  const terminal = surround(probe, seed, () => {
    if (probe.stopped) probe.stop();
    probe.look(questions++);
    send({ asks: true });
    const reply = readLine();
    return reply.startsWith("type ") ? reply.slice(5) : probe.stop();
  });
  try {
    run(probe).catch((error) => failures.push(error));
    do await idle();
    while (failures.length === 0 && !probe.stopped && terminal.advance());
  } catch (error) {
    failures.push(error);
  }
  await idle();
  const report = failures.length > 0 ? reportOfFailure(probe, failures[0]) : probe.report();
  return { ...report, ended: true };
}

function check() {
  try {
    compile(program.original);
  } catch (error) {
    const { stack, message } = Object(error);
    const lastLine = program.original.trimEnd().split("\n").length;
    const line = Math.min(Number(/^program:(\d+)/.exec(stack)?.[1] ?? 0), lastLine);
    print(`${line} ${message}\n`);
    flush();
  }
}

async function serve() {
  realProcess.on("unhandledRejection", (error) => failures.push(error));
  let run;
  try {
    run = compile(program.versions[0]);
  } catch {
    run = compile(program.versions[1]);
  }
  for (;;) {
    const [kind, ...words] = readLine().trim().split(" ");
    send(await (kind === "play" ? play : search)(run, words.map(Number)));
  }
}

if (realProcess.argv[2] === "check") check();
else serve();
