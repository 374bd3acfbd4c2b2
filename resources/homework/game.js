/** @import { Feedback, GameQuestion, Par, Words } from "./tables.js" */
import { filled } from "./elements.js";
import { guessName } from "./entry.js";
import { openingRows, reviewTable, turnsList } from "./turns.js";

/**
 * @param {number[]} runs
 * @param {number} index
 */
function columnAt(runs, index) {
  let value = 0;
  for (let run = 0, steps = index + 1; steps > 0 && run < runs.length; run += 2) {
    value += runs[run] * Math.min(steps, runs[run + 1]);
    steps -= runs[run + 1];
  }
  return value;
}

/**
 * Follows the guesses through the table, which holds all that is known of the game.
 * @param {GameQuestion} game
 * @param {number[]} guesses
 */
export function replay({ table, openingScore }, guesses) {
  let position = table.positions[0];
  let score = openingScore;
  const turns = [];
  for (const guess of guesses) {
    if (position.row === undefined) break;
    const move = position.row * table.guesses + guess;
    const before = position;
    const [loss, couldLeave] = table.slips[columnAt(table.slip, move)];
    const answer = table.answers[columnAt(table.answer, move)];
    const atWorst = score + columnAt(table.atWorst, move);
    position = table.positions[columnAt(table.next, move)];
    score += columnAt(table.cost, move);
    const review = table.reviews[columnAt(table.review, move)];
    turns.push({ guess, answer, before, after: position, loss, couldLeave, atWorst, review });
  }
  return { turns, position, score, isOver: position.row === undefined };
}

/** @typedef {ReturnType<typeof replay>} Played */

/**
 * The first turn after which only luck could make par.
 * @param {Par} par
 * @param {Played} played
 */
const firstRisk = (par, { turns }) => turns.find(({ atWorst }) => atWorst > par.score);

/**
 * @param {GameQuestion} game
 * @param {Played} played a game that is over
 * @param {Words} words
 */
export const endingText = (game, { position, score }, words) =>
  position.found === undefined
    ? words.outOfTurns
    : filled(words.found, position.found, filled(game.score, score));

/**
 * @param {GameQuestion} game
 * @param {Par} par
 * @param {Played} played a game that is over, past its goal or given up, with a turn at least
 * @param {Words} words
 * @returns {Feedback}
 */
export function gameFeedback(game, par, played, words) {
  const { turns, position, score } = played;
  const name = (/** @type {{ guess: number }} */ turn) => guessName(game.entry, turn.guess);
  const wrong = (/** @type {string[]} */ ...sentences) => ({
    right: false,
    reason: [...sentences, par.hint]
      .filter(Boolean)
      .reduce((a, b) => filled(words.twoSentences, a, b)),
  });
  const found = position.found !== undefined;
  if (found && score <= par.score) {
    const risk = firstRisk(par, played);
    if (risk) return wrong(filled(par.lucky, name(risk), risk.atWorst));
    return { right: true, reason: endingText(game, played, words) };
  }
  const weakest = turns.reduce((worst, turn) => (turn.loss > worst.loss ? turn : worst));
  const { loss, couldLeave, before } = weakest;
  const unfinished = played.isOver ? words.outOfTurns : words.stopped;
  return wrong(
    score > par.score ? filled(par.missed, score) : unfinished,
    loss > 0 ? filled(par.weakGuess, name(weakest), couldLeave, before.left ?? 0) : "",
  );
}

/**
 * A row for each turn.
 * @param {GameQuestion} game
 * @param {Played} played
 * @param {Words} words
 */
export function turnsView(game, played, words) {
  const rows = [
    ...openingRows(game, game.entry.pattern),
    ...played.turns.map((turn) => ({ ...turn, guess: guessName(game.entry, turn.guess) })),
  ];
  const hasReviews = game.table.reviews.length > 0;
  return hasReviews ? reviewTable(game, rows, words.review) : turnsList(game, rows);
}
