/** @import { Feedback, GameQuestion, Question, Words } from "./tables.js" */
/** @import { Work } from "./progress.js" */
import { button, filled, make, refill } from "./elements.js";
import { choiceForm, choiceText, guessForm, guessName, numberForm } from "./entry.js";
import { endingText, gameFeedback, replay, turnsView } from "./game.js";
import { Outcome, countTry } from "./progress.js";
import { TaskView } from "./task.js";

/**
 * @param {Exclude<Question, GameQuestion>} question
 * @param {number} given
 * @returns {Feedback}
 */
function feedbackTo(question, given) {
  if (question.kind === "choice") return question.choices[given];
  if (question.kind === "guess")
    return question.replies[given - question.first] ?? { right: false, reason: question.otherwise };
  const { bands } = question;
  const band = bands.find(({ low = given, high = given }) => low <= given && given <= high);
  return band ?? { right: false, reason: "" };
}

/** @param {Exclude<Question, GameQuestion>} question */
export function answerText(question) {
  if (question.kind !== "choice") return question.answer;
  const right = question.choices.filter((choice) => choice.right);
  return right.map(choiceText).join("\n");
}

/** A question, its form, and what is said to the last try. */
export class QuestionView extends TaskView {
  /**
   * @param {Question} question
   * @param {Work} work
   * @param {Words} words
   * @param {() => void} changed
   */
  constructor(question, work, words, changed) {
    super(work, words, changed);
    this.question = question;
    this.draw();
  }

  draw() {
    const { question, work } = this;
    const form = question.kind === "game" ? this.drawGame(question) : this.drawTries(question);
    const isMarked = question.kind !== "game" || Boolean(question.par);
    refill(this.controls, !work.closed && form, !work.closed && isMarked && this.wayOut());
  }

  /** Giving up takes a second tap in another place, so that no stray or double tap does it. */
  wayOut() {
    const { work, words } = this;
    const label = work.outcome === Outcome.unanswered ? words.pass : words.giveUp;
    const forfeit = button(words.forfeit, "danger forfeit", () =>
      this.apply(() => (work.closed = true)),
    );
    const warning = make("p", { class: "hint" }, words.forfeitWarning);
    forfeit.hidden = warning.hidden = true;
    // Nothing scrolls, which could bring the other button under the finger.
    const pass = button(label, "quiet pass", () => {
      forfeit.hidden = warning.hidden = !warning.hidden;
      refill(pass, warning.hidden ? label : words.keepTrying);
    });
    return make("div", { class: "way-out" }, pass, forfeit, warning);
  }

  /**
   * @param {Feedback | undefined} feedback
   * @param {string} given
   */
  tell(feedback, given = "") {
    const { question, work, words } = this;
    const praise = work.outcome === Outcome.rightLater ? words.rightLater : words.right;
    const gaveUp = work.closed && !feedback?.right && question.kind !== "game";
    refill(
      this.verdict,
      feedback &&
        make(
          "div",
          { class: feedback.right ? "verdict right" : "verdict wrong" },
          make("p", { class: "head" }, feedback.right ? praise : words.wrong),
          given && make("p", { class: "given" }, given),
          feedback.reason && make("p", {}, feedback.reason),
        ),
      gaveUp && make("p", { class: "verdict told" }, filled(words.answerIs, answerText(question))),
    );
  }

  /** @param {Exclude<Question, GameQuestion>} question */
  drawTries(question) {
    const { work, words } = this;
    const take = (/** @type {number} */ given) =>
      this.apply(() => {
        work.tries.push(given);
        countTry(work, feedbackTo(question, given).right);
      });
    const last = work.tries.at(-1);
    const tell = (/** @type {(given: number) => string} */ name) =>
      last === undefined ? this.tell(undefined) : this.tell(feedbackTo(question, last), name(last));

    if (question.kind === "guess") {
      tell((index) => guessName(question.entry, index));
      return guessForm(question.entry, words.check, words, take);
    }
    if (question.kind === "choice") {
      tell((index) => choiceText(question.choices[index]));
      return choiceForm(question.choices, work.tries, words, take);
    }
    tell(String);
    // A phone's number pad has no minus sign.
    return numberForm((question.bands[0].high ?? 0) < 0 ? "text" : "decimal", words, (values) =>
      take(values.find((value) => feedbackTo(question, value).right) ?? values[0]),
    );
  }

  /** @param {GameQuestion} game */
  drawGame(game) {
    const { work, words } = this;
    const { par } = game;
    const played = replay(game, work.turns);
    const soFar = filled(words.soFar, filled(game.score, played.score));
    const turns = turnsView(game, played, words);
    const tally = make("p", { class: "tally" }, make("b", {}, par?.text), make("span", {}, soFar));
    refill(this.history, tally, turns);
    const again = (/** @type {string} */ classes) =>
      button(words.playAgain, classes, () => this.apply(() => (work.turns = [])));
    const isPastGoal = par && played.score > par.score;
    if (par && played.turns.length > 0 && (played.isOver || isPastGoal || work.closed))
      this.tell(gameFeedback(game, par, played, words));
    else if (played.isOver)
      refill(this.verdict, make("p", { class: "verdict" }, endingText(game, played, words)));
    // A screen reader hears each answer.
    else refill(this.verdict, make("p", { class: "unseen" }, turns.lastChild?.textContent ?? ""));
    if (played.isOver) return again("strong again");

    const take = (/** @type {number} */ guess) =>
      this.apply(() => {
        work.turns.push(guess);
        if (!par) return;
        const now = replay(game, work.turns);
        if (now.isOver) countTry(work, gameFeedback(game, par, now, words).right);
        // To stop a game that is past its goal does not take the try back.
        else if (now.score > par.score) countTry(work, false);
      });
    const form = guessForm(game.entry, words.play, words, take, played.position.out);
    if (isPastGoal) form.append(again("again"));
    return form;
  }
}
