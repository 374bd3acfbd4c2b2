/** @import { Words } from "./tables.js" */
/** @import { Work } from "./progress.js" */
import { make } from "./elements.js";

/** A card on which a student does something: a question, a game or a vote. */
export class TaskView {
  /**
   * @param {Work} work
   * @param {Words} words
   * @param {() => void} changed called after each change of the work
   */
  constructor(work, words, changed) {
    this.work = work;
    this.words = words;
    this.changed = changed;
    this.history = make("div");
    this.verdict = make("div", { role: "status" });
    this.controls = make("div");
    this.element = make("section", { class: "question" }, this.history, this.verdict, this.controls);
  }

  /** Each kind of task fills the card from its work. */
  draw() {}

  focus() {
    const control = this.controls.querySelector("input:enabled, .reply, .again");
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
    // Where not all fits, a reason matters most, and then the form.
    this.controls.scrollIntoView({ block: "nearest" });
    this.verdict.querySelector(".verdict")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {() => void} change */
  apply(change) {
    change();
    this.draw();
    this.changed();
    this.focus();
  }
}
