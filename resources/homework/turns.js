/** @import { Opening, Standing } from "./tables.js" */
import { filled, make } from "./elements.js";

/**
 * A turn as it is listed. The guess has its words around it.
 * @typedef {{ guess: string, answer: string, after?: Standing, review?: string[] }} Row
 */

/**
 * What is left, against the whole.
 * @param {Standing} standing
 */
export function leftBar({ from = 0, size }) {
  if (size === undefined) return undefined;
  const part = make("i");
  part.style.marginLeft = `min(${100 * from}%, 100% - 3px)`;
  part.style.width = `${100 * size}%`;
  return make("span", { class: "bar" }, part);
}

/**
 * @param {Opening} game
 * @param {string} pattern
 * @returns {Row[]}
 */
export const openingRows = (game, pattern) =>
  game.opening.map(([guess, answer]) => ({ guess: filled(pattern, guess), answer }));

/** @param {Row} row */
const turnParts = ({ guess, answer, after = {} }) => [
  make("span", { class: "said" }, make("b", {}, guess), " → ", answer),
  after.text && make("span", { class: "left" }, " ", after.text),
  leftBar(after),
];

/** @param {Row[]} rows */
export const turnsList = (rows) =>
  make("ol", { class: "turns" }, ...rows.map((row) => make("li", {}, ...turnParts(row))));

/**
 * The turns, each with a word on its skill and one on its luck.
 * @param {Row[]} rows
 * @param {string[]} heads
 */
export function reviewTable(rows, heads) {
  const lines = rows.map((row) =>
    make(
      "tr",
      {},
      make("td", {}, turnParts(row)[0], row.after && leftBar(row.after)),
      ...(row.review ?? ["", ""]).map((word) => make("td", {}, word || "–")),
    ),
  );
  const head = make("tr", {}, ...heads.map((text) => make("th", { scope: "col" }, text)));
  return make("table", { class: "review" }, head, ...lines);
}
