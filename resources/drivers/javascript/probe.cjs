// Follows one run. The calls to it are written into the student's program.
"use strict";

const mostStepsKept = 400;
const mostValues = 12;
const deepestSearch = 1000;

/** @typedef {[number, number, Map<string, string>, Set<number>, string, Set<string>]} Step */
/** @typedef {{values: Map<string, string>, step?: Step}} Frame */

class Probe {
  /**
   * @param {number} mostSteps
   * @param {boolean} watching
   */
  constructor(mostSteps, watching) {
    /** The case. A search that does not take them names these in place of its own. */
    this.items = /** @type {number[]} */ ([]);
    this.length = 0;
    this.target = 0;
    /** The plain list behind each watched one. @type {WeakMap<object, number[]>} */
    this.plain = new WeakMap();
    this.mostSteps = mostSteps;
    this.watching = watching;
    this.used = 0;
    this.lastLine = 0;
    this.stopped = false;
    /** @type {string | undefined} */
    this.finding = undefined;
    /** @type {Frame[]} */
    this.frames = [{ values: new Map() }];
    /** @type {Step[]} */
    this.steps = [];
    /** @type {Set<number>} */
    this.looks = new Set();
  }

  get frame() {
    return this.frames[this.frames.length - 1];
  }

  /**
   * Every later probe throws too, so a program that catches everything still ends.
   * @param {string} [finding]
   * @returns {never}
   */
  stop(finding) {
    if (!this.stopped) this.finding = finding;
    this.stopped = true;
    this.watching = false;
    throw this;
  }

  /** @param {number} line */
  line(line) {
    if (this.stopped || ++this.used > this.mostSteps) this.stop("steps");
    this.lastLine = line;
    if (this.steps.length === mostStepsKept) this.watching = false;
    if (this.watching) {
      const depth = Math.max(this.frames.length - 2, 0);
      this.frame.step = [line, depth, new Map(this.frame.values), new Set(), "", new Set()];
      this.steps.push(this.frame.step);
    }
    return true;
  }

  enter() {
    if (this.frames.length > deepestSearch && this.mostSteps < Infinity) this.stop("recursion");
    this.frames.push(this.watching ? { values: new Map() } : this.frame);
  }

  leave() {
    this.frames.pop();
  }

  /**
   * @param {string} name
   * @param {unknown} value
   */
  set(name, value) {
    const text = this.watching && this.textOf(value);
    const { values, step } = this.frame;
    if (text && (values.size < mostValues || values.has(name))) {
      values.set(name, text);
      step?.[2].set(name, text);
      step?.[5].add(name);
    }
    return true;
  }

  /**
   * @param {unknown} left
   * @param {string} sign
   * @param {unknown} right
   */
  test(left, sign, right) {
    if (this.watching && this.frame.step && this.textOf(left) && this.textOf(right))
      this.frame.step[4] = `${this.textOf(left)} ${sign} ${this.textOf(right)}`;
    return true;
  }

  /** @param {number} index */
  look(index) {
    this.looks.add(index);
    if (this.watching) this.frame.step?.[3].add(index);
  }

  /**
   * A list that tells of each read. Taking a part of it reads nothing, and the part tells too.
   * @param {number[]} part
   * @param {number[]} whole
   * @returns {number[]}
   */
  watched(part, whole) {
    const list = new Proxy(part, {
      get: (_, key) => {
        if (key === "slice" || key === "splice")
          return (/** @type {[number, number]} */ ...ends) =>
            this.watched(part[key](...ends), whole);
        const value = Reflect.get(part, key);
        if (key !== "length" && whole.includes(value)) this.look(whole.indexOf(value));
        return value;
      },
    });
    this.plain.set(list, part);
    return list;
  }

  /**
   * Empty for what is not simple.
   * @param {unknown} value
   */
  textOf(value) {
    if (typeof value === "string")
      return JSON.stringify(value.length > 22 ? `${value.slice(0, 21)}…` : value);
    if (value === null || ["number", "boolean", "undefined"].includes(typeof value))
      return String(value);
    const list = this.plain.get(Object(value));
    if (!list) return "";
    return `[${(list.length > 3 ? [list[0], "…", list[list.length - 1]] : list).join(", ")}]`;
  }

  /**
   * An object to call a method of, whose constructor gets the list.
   * @param {new (items: number[]) => object} Type
   */
  instanceOf(Type) {
    if (/** @type {unknown} */ (Type) === Array) return this.items;
    try {
      return new Type(this.items);
    } catch {
      return Object.create(Type.prototype);
    } finally {
      this.looks.clear();
      this.steps = [];
    }
  }

  report() {
    const steps = this.steps.map((step) =>
      step.map((part) => (typeof part === "object" ? [...part] : part)));
    const { finding, used } = this;
    return { finding, line: this.lastLine, used, looks: [...this.looks], steps };
  }
}

module.exports = { Probe };
