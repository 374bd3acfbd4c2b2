/** @import { Feedback, GameQuestion, Question, Words } from "./tables.js" */
/** @import { Work } from "./progress.js" */
import { button, entryForm, filled, make, optionGroup, refill, textField } from "./elements.js";
import { guessForm, guessName } from "./entry.js";
import { endingText, gameFeedback, replay, turnsView } from "./game.js";
import { readNumber } from "./numbers.js";
import { Outcome, countTry } from "./progress.js";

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
function answerText(question) {
  if (question.kind !== "choice") return question.answer;
  const right = question.choices.filter((choice) => choice.right);
  return right.map(({ letter, text }) => `${letter}. ${text}`).join("\n");
}

/** A question, its form, and what is said to the last try. */
export class QuestionView {
  /**
   * @param {Question} question
   * @param {Work} work
   * @param {Words} words
   * @param {() => void} changed called after each change of the work
   */
  constructor(question, work, words, changed) {
    this.question = question;
    this.work = work;
    this.words = words;
    this.changed = changed;
    this.history = make("div");
    this.verdict = make("div", { role: "status" });
    this.controls = make("div");
    this.element = make("section", { class: "question" }, this.history, this.verdict, this.controls);
    this.draw();
  }

  focus() {
    const control = this.controls.querySelector("input:enabled, .again");
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
    // Where not all fits, a reason matters most, and then the form.
    const foremost = this.verdict.querySelector(".verdict") ?? this.controls;
    foremost.scrollIntoView({ block: "nearest" });
  }

  /** @param {() => void} change */
  apply(change) {
    change();
    this.draw();
    this.changed();
    this.focus();
  }

  draw() {
    const { question, work, words } = this;
    const hasTried = work.outcome !== Outcome.unanswered;
    const giveUp = button(hasTried ? words.giveUp : words.pass, "quiet pass", () =>
      this.apply(() => (work.closed = true)),
    );
    const form = question.kind === "game" ? this.drawGame(question) : this.drawTries(question);
    refill(this.controls, !work.closed && form, !work.closed && giveUp);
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
      tell((index) => `${question.choices[index].letter}. ${question.choices[index].text}`);
      const labels = question.choices.map(({ letter, text }) => [make("b", {}, letter), " ", text]);
      const { inputs, group } = optionGroup("radio", words.yourAnswer, "choices", labels);
      for (const index of work.tries) inputs[index].disabled = true;
      return entryForm([group], words.check, () => {
        const index = inputs.findIndex((input) => input.checked);
        return index >= 0 ? take(index) : words.pickChoice;
      });
    }
    tell(String);
    // A phone's number pad has no minus sign.
    const inputmode = (question.bands[0].high ?? 0) < 0 ? "text" : "decimal";
    const { input, field } = textField(words.yourAnswer, { inputmode, maxlength: 100 });
    return entryForm([field], words.check, () => {
      const values = readNumber(input.value);
      if (values.length === 0) return words.typeNumber;
      return take(values.find((value) => feedbackTo(question, value).right) ?? values[0]);
    });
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
    if (played.isOver) {
      if (par) this.tell(gameFeedback(game, par, played, words));
      else refill(this.verdict, make("p", { class: "verdict" }, endingText(game, played, words)));
      return button(words.playAgain, "strong again", () => this.apply(() => (work.turns = [])));
    }
    // A screen reader hears each answer.
    refill(this.verdict, make("p", { class: "unseen" }, turns.lastChild?.textContent ?? ""));
    return guessForm(game.entry, words.play, words, (guess) =>
      this.apply(() => {
        work.turns.push(guess);
        if (!par) return;
        const now = replay(game, work.turns);
        if (now.isOver) countTry(work, gameFeedback(game, par, now, words).right);
        // To stop a game that is past par does not take the try back.
        else if (now.score > par.score) countTry(work, false);
      }),
    );
  }
}
