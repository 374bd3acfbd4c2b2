import { noteInHistory } from "./trail.js";

/** As TryOutcome in app/handouts/marks/result.h. */
export const Outcome = { unanswered: 0, right: 1, rightLater: 2, wrong: 3 };
export const pageBits = 25;

/**
 * A student's work on one question. It holds no words, so it serves the page in any language.
 * @typedef {object} Work
 * @property {number} outcome
 * @property {boolean} closed it is solved or given up, and the scene may go on
 * @property {number[]} tries numbers, or the indices of choices or guesses
 * @property {number[]} turns the guesses or answers of the game in play
 */

/**
 * @typedef {object} Kept
 * @property {number} page drawn at the start, to tell two students of one name apart
 * @property {string} name
 * @property {number} scene −1 for the cover, and one past the last for the result
 * @property {number} step
 * @property {Record<string, Work>} works
 */

/** @returns {Kept} */
const nothingKept = () => ({
  page: crypto.getRandomValues(new Uint32Array(1))[0] % 2 ** pageBits,
  name: "",
  scene: -1,
  step: 0,
  works: {},
});

/** @param {any} work */
const isWork = (work) =>
  Object.values(Outcome).includes(work?.outcome) &&
  [work.tries, work.turns].every((list) => Array.isArray(list) && list.every(Number.isFinite));

/**
 * @param {unknown} text
 * @returns {Kept | undefined}
 */
function parseKept(text) {
  try {
    // Work that an earlier page has stored has no number yet.
    const kept = { page: nothingKept().page, ...JSON.parse(String(text)) };
    const sound =
      typeof kept.name === "string" &&
      [kept.page, kept.scene, kept.step].every(Number.isInteger) &&
      Object.values(kept.works).every(isWork);
    return sound ? kept : undefined;
  } catch {
    return undefined;
  }
}

/** Where storage is refused, the tab's history still carries the progress over a reload. */
export class Progress {
  /** @param {string} key */
  constructor(key) {
    this.key = key;
    this.isStored = true;
    this.kept = parseKept(history.state?.[key]) ?? this.stored() ?? nothingKept();
    this.save();
  }

  stored() {
    try {
      return parseKept(localStorage.getItem(this.key));
    } catch {
      return undefined;
    }
  }

  save() {
    const text = JSON.stringify(this.kept);
    try {
      localStorage.setItem(this.key, text);
    } catch {
      this.isStored = false;
      noteInHistory("replaceState", { [this.key]: text });
    }
  }

  clear() {
    this.kept = nothingKept();
    this.save();
  }

  /** @param {string | number} name */
  work(name) {
    return (this.kept.works[name] ??= { outcome: 0, closed: false, tries: [], turns: [] });
  }
}

/**
 * @param {Work} work
 * @param {boolean} right
 */
export function countTry(work, right) {
  const isFirst = work.outcome === Outcome.unanswered;
  work.outcome = !right ? Outcome.wrong : isFirst ? Outcome.right : Outcome.rightLater;
  work.closed = right;
}
