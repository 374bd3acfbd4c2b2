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

/**
 * @param {Opening} game
 * @param {Row} row
 */
function turnView({ tiles }, { guess, answer }) {
  const symbols = [...guess];
  if (tiles.length === 0 || symbols.length !== answer.length)
    return make("span", { class: "said" }, make("b", {}, guess), " → ", answer);
  const marked = symbols.map((symbol, place) => {
    const [, color, isRound] = tiles.find(([sign]) => sign === answer[place]) ?? [];
    const shape = { class: isRound ? "round" : "", style: `background: ${color}` };
    return make("span", { ...shape, "aria-hidden": "true" }, symbol);
  });
  const spoken = make("i", { class: "unseen" }, `${guess} → ${answer}`);
  return make("span", { class: "tiles" }, ...marked, spoken);
}

/**
 * @param {Opening} game
 * @param {Row[]} rows
 */
export function turnsList(game, rows) {
  const items = rows.map((row) => {
    const { after = {} } = row;
    const left = after.text && make("span", { class: "left" }, " ", after.text);
    return make("li", {}, turnView(game, row), left, leftBar(after));
  });
  return make("ol", { class: "turns" }, ...items);
}

/**
 * The turns, each with a word on its skill and one on its luck.
 * @param {Opening} game
 * @param {Row[]} rows
 * @param {string[]} heads
 */
export function reviewTable(game, rows, heads) {
  const lines = rows.map((row) =>
    make(
      "tr",
      {},
      make("td", {}, turnView(game, row), row.after && leftBar(row.after)),
      ...(row.review ?? ["", ""]).map((word) => make("td", {}, word || "–")),
    ),
  );
  const head = make("tr", {}, ...heads.map((text) => make("th", { scope: "col" }, text)));
  return make("table", { class: "review" }, head, ...lines);
}
