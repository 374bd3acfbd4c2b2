/** @import { Answering, Words } from "./tables.js" */
/** @import { Work } from "./progress.js" */
import { button, entryForm, filled, keypad, make, refill, textField } from "./elements.js";
import { spelling } from "./entry.js";
import { TaskView } from "./task.js";
import { leftBar, openingRows, turnsList } from "./turns.js";

/** A game in which the computer guesses, and the student keeps the secret and answers. */
export class AnsweringView extends TaskView {
  /**
   * @param {Answering} game
   * @param {Work} work its turns are the indices of the answers
   * @param {Words} words
   * @param {() => void} changed
   */
  constructor(game, work, words, changed) {
    super(work, words, changed);
    this.game = game;
    // The turns are listed below the buttons, which so stay under the finger.
    this.element.append(this.history);
    this.element.classList.add("answering");
    this.draw();
  }

  /** Follows the answers through the table. */
  replay() {
    const { positions, pattern, entry } = this.game;
    let [position] = positions;
    let score = this.game.openingScore;
    const rows = openingRows(this.game, pattern);
    for (const answer of this.work.turns) {
      const reply = position.replies?.[answer];
      if (!Array.isArray(reply)) break;
      const guess = filled(pattern, position.guess ?? "");
      position = positions[reply[0]];
      score += reply[1];
      rows.push({ guess, answer: entry.spellings[answer][0], after: position });
    }
    return { position, score, rows };
  }

  draw() {
    const { game, work, words } = this;
    const { position, score, rows } = this.replay();
    const hasBegun = work.turns.length > 0;
    const takeBack = button(words.takeBack, "quiet", () => this.apply(() => work.turns.pop()));
    refill(this.history, hasBegun && takeBack, turnsList(game, rows));
    if (!position.replies) {
      const { found } = position;
      const ending = found ? filled(words.named, found, filled(game.score, score)) : words.tooLong;
      const again = () => this.apply(() => (work.turns = []));
      refill(this.verdict, make("p", { class: "verdict" }, ending));
      refill(this.controls, button(words.playAgain, "strong again", again));
      return;
    }
    refill(
      this.verdict,
      make("p", { class: "hint" }, game.invitation),
      make("p", { class: "standing" }, make("b", {}, position.span), make("span", {}, position.text)),
      leftBar(position),
      make("p", { class: "asking" }, filled(game.asking, position.guess ?? "")),
    );
    const { replies } = position;
    refill(
      this.controls,
      this.form((answer) => {
        const reply = replies[answer] ?? words.nothingFits;
        return Array.isArray(reply) ? this.apply(() => work.turns.push(answer)) : reply;
      }),
    );
  }

  /** @param {(answer: number) => string | void} take returns why no secret has that answer */
  form(take) {
    const { words } = this;
    const { buttons, spellings, example } = this.game.entry;
    if (buttons.length > 0) {
      const refusal = make("p", { class: "refusal", role: "alert" });
      const replies = buttons.map((answer) =>
        button(spellings[answer][0], "strong reply", () => refill(refusal, take(answer) || "")),
      );
      return make("div", { class: "replies" }, ...replies, refusal);
    }
    const { tiles } = this.game;
    const hasKeys = tiles.length > 0;
    const { input, field } = textField(words.yourAnswer, {
      placeholder: example,
      inputmode: hasKeys ? "none" : "text",
      maxlength: 100,
    });
    const keys = hasKeys && keypad(input, tiles.map(([sign, color]) => [sign, color]), words);
    return entryForm([keys, field], words.check, () => {
      const typed = spelling(input.value);
      const answer = spellings.findIndex((ways) => ways.map(spelling).includes(typed));
      return answer >= 0 ? take(answer) : words.typeAnswer;
    });
  }
}
