// What a program finds around it: the ways to print, to ask and to wait that learners use in
// Node.js and in a browser. Nothing here really waits.
"use strict";

const { EventEmitter } = require("events");
const fs = require("fs");
const { format, promisify } = require("util");

class Terminal {
  /**
   * @param {(text: string) => void} print
   * @param {() => string} ask gives the next line that is typed, or throws
   */
  constructor(print, ask) {
    this.print = print;
    this.ask = ask;
    /** @type {Map<number, {run: () => void, due: number, every?: number}>} */
    this.timers = new Map();
    this.now = 0;
    this.timersSet = 0;
    /** @type {Lines[]} */
    this.readers = [];
    this.stdin = Object.assign(new EventEmitter(), {
      fd: 0,
      isPaused: false,
      setEncoding: () => this.stdin,
      setRawMode: () => this.stdin,
      resume: () => Object.assign(this.stdin, { isPaused: false }),
      pause: () => Object.assign(this.stdin, { isPaused: true }),
    });
    const write = (/** @type {unknown} */ text) => print(String(text));
    this.stdout = { fd: 1, write, on: () => {} };
  }

  /** Does the next thing that the program waits for. False if it waits for nothing. */
  advance() {
    const [next] = [...this.timers].sort(([, one], [, other]) => one.due - other.due);
    const reader = this.readers.find((one) => one.isWaiting());
    const readsData = !this.stdin.isPaused && this.stdin.listenerCount("data") > 0;
    if (next) {
      const [id, timer] = next;
      this.now = timer.due;
      if (timer.every === undefined) this.timers.delete(id);
      else timer.due += timer.every;
      timer.run();
    } else if (reader) {
      reader.take(this.ask());
    } else if (readsData) {
      this.stdin.emit("data", `${this.ask()}\n`);
    }
    return Boolean(next || reader || readsData);
  }

  /** @param {unknown} [question] */
  prompt(question = "") {
    this.print(String(question));
    return this.ask();
  }

  /** @param {unknown} question */
  confirm(question) {
    return /^y/i.test(this.prompt(`${question} (yes/no) `));
  }

  globals() {
    const log = (/** @type {unknown[]} */ ...values) => this.print(`${format(...values)}\n`);
    const timer = (/** @type {boolean} */ repeats) =>
      (/** @type {Function} */ run, delay = 0, /** @type {unknown[]} */ ...values) => {
        const every = repeats ? Math.max(delay, 1) : undefined;
        const due = this.now + delay;
        this.timers.set(++this.timersSet, { run: () => run(...values), due, every });
        return this.timersSet;
      };
    const clear = (/** @type {number} */ id) => this.timers.delete(id);
    const printing = ["log", "info", "warn", "error", "debug", "table", "dir"];
    return {
      console: new Proxy({}, {
        get: (_, key) => (printing.includes(String(key)) ? log : () => {}),
      }),
      alert: log,
      prompt: (/** @type {unknown} */ question) => this.prompt(question),
      confirm: (/** @type {unknown} */ question) => this.confirm(question),
      setTimeout: timer(false),
      setInterval: timer(true),
      clearTimeout: clear,
      clearInterval: clear,
      window: globalThis,
      /** What LeetCode gives to guessNumber(). */
      guess: (/** @type {number} */ number) =>
        ({ lower: -1, higher: 1 })[this.prompt(`${number}\n`)] ?? 0,
    };
  }

  /** Those that can reach the terminal too. */
  fileCalls() {
    const isInput = (/** @type {unknown} */ file) => /^(0|\/dev\/(stdin|tty))$/.test(String(file));
    /**
     * @param {Function} real
     * @param {(file: unknown) => boolean} isTerminal
     * @param {Function} own
     */
    const shared = (real, isTerminal, own) => (/** @type {unknown[]} */ ...values) =>
      (isTerminal(values[0]) ? own(...values.slice(1)) : real(...values));
    let typed = Buffer.alloc(0);
    const read = (/** @type {Buffer} */ bytes, offset = 0, most = bytes.length - offset) => {
      if (typed.length === 0) typed = Buffer.from(`${this.ask()}\n`);
      const size = typed.copy(bytes, offset, 0, most);
      typed = typed.subarray(size);
      return size;
    };
    return {
      openSync: shared(fs.openSync, isInput, () => 0),
      closeSync: shared(fs.closeSync, isInput, () => {}),
      readSync: shared(fs.readSync, isInput, read),
      writeSync: shared(fs.writeSync, (file) => file === 1 || file === 2, this.stdout.write),
      // A terminal's input has no end.
      readFileSync: shared(fs.readFileSync, isInput, () => {
        for (;;) this.ask();
      }),
    };
  }

  /** @returns {Record<string, unknown>} */
  modules() {
    const createInterface = (/** @type {{prompt?: string}} */ options) =>
      new Lines(this, options?.prompt);
    const question = (/** @type {unknown} */ text) => this.prompt(text);
    const confirm = (/** @type {unknown} */ text) => this.confirm(text);
    return {
      "readline": { createInterface, promises: { createInterface } },
      "readline/promises": { createInterface },
      "timers/promises": { setTimeout: async () => {} },
      "fs": { ...fs, ...this.fileCalls() },
      "prompt-sync": () => question,
      "readline-sync": {
        question,
        prompt: () => question("> "),
        keyIn: (/** @type {unknown} */ text) => question(text).slice(0, 1),
        questionInt: (/** @type {unknown} */ text) => parseInt(question(text), 10),
        keyInYN: confirm,
        keyInYNStrict: confirm,
      },
    };
  }
}

/** As the interface of Node's readline, with callbacks or with promises. */
class Lines extends EventEmitter {
  /** @param {Terminal} terminal */
  constructor(terminal, promptText = "> ") {
    super();
    this.terminal = terminal;
    this.promptText = promptText;
    this.closed = false;
    /** @type {((line: string) => void) | undefined} */
    this.answer = undefined;
    terminal.readers.push(this);
  }

  isWaiting() {
    return !this.closed && (this.answer !== undefined || this.listenerCount("line") > 0);
  }

  /** @param {string} line */
  take(line) {
    const { answer } = this;
    this.answer = undefined;
    if (answer) answer(line);
    else this.emit("line", line);
  }

  /**
   * @param {string} text
   * @param {(line: string) => void} [callback]
   * @returns {Promise<string>}
   */
  question(text, callback) {
    if (this.closed) throw new Error("readline was closed");
    this.terminal.print(text);
    return new Promise((resolve) => {
      this.answer ??= callback ?? resolve;
    });
  }

  /** @param {string} text */
  setPrompt(text) {
    this.promptText = text;
  }

  prompt() {
    this.terminal.print(this.promptText);
  }

  /** @param {string} text */
  write(text) {
    this.terminal.print(text);
  }

  close() {
    if (this.closed) return;
    this.closed = true;
    this.emit("close");
  }

  async *[Symbol.asyncIterator]() {
    while (!this.closed) yield await this.question("");
  }
}

Reflect.set(Lines.prototype.question, promisify.custom, Lines.prototype.question);

module.exports = { Terminal };
