/** @import { Vote, Words } from "./tables.js" */
/** @import { Work } from "./progress.js" */
import { filled, make, refill } from "./elements.js";
import { choiceForm, choiceText, numberForm } from "./entry.js";
import { TaskView } from "./task.js";

/** An opinion or an estimate, to be made before the lesson goes on to its own answer. */
export class VoteView extends TaskView {
  /**
   * @param {Vote} vote
   * @param {Work} work
   * @param {Words} words
   * @param {() => void} changed
   */
  constructor(vote, work, words, changed) {
    super(work, words, changed);
    this.vote = vote;
    this.draw();
  }

  draw() {
    const { work, words } = this;
    const { choices } = this.vote;
    const take = (/** @type {number} */ given) =>
      this.apply(() => Object.assign(work, { tries: [given], closed: true }));
    if (work.closed) {
      const [given] = work.tries;
      const said = choices[given] ? choiceText(choices[given]) : given;
      refill(this.verdict, make("p", { class: "verdict" }, filled(words.voted, said)));
      refill(this.controls);
      return;
    }
    const asking = { ...words, yourAnswer: words.vote, check: words.settle };
    refill(
      this.controls,
      choices.length > 0
        ? choiceForm(choices, [], asking, take)
        : numberForm("decimal", asking, ([value]) => take(value)),
    );
  }
}
