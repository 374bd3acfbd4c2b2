/** @import { Ask, Words } from "./messages.js" */
import { entryForm, keypad, make, optionGroup, refill, textField } from "../homework/elements.js";

/**
 * The controls for an answer, and a function that reads them. The program judges what it gives.
 * @param {Ask} ask
 * @param {Words} words
 */
function controlsFor({ label, choices, names, parts, keys, isDigits }, words) {
  const values = choices?.map(([letter]) => letter) ?? names ?? parts;
  if (values) {
    const labels = choices?.map(([letter, text]) => [make("b", {}, letter), text]);
    const { inputs, group } = optionGroup(
      parts ? "checkbox" : "radio",
      label,
      choices ? "choices" : "chips",
      labels ?? values.map((value) => [value]),
    );
    const read = () => values.filter((_, index) => inputs[index].checked).join("+");
    return { fields: [group], read, missing: words.pickChoice };
  }
  const inputmode = keys ? "none" : isDigits ? "numeric" : "text";
  const { input, field } = textField(label, { inputmode, maxlength: 100, enterkeyhint: "send" });
  const read = () => input.value.trim();
  return { fields: [keys && keypad(input, keys, words), field], read, missing: words.typeFirst };
}

/** The form for one round. It outlasts other changes, so that typing and the keyboard stay. */
export class AnswerForm {
  /**
   * @param {Ask} ask
   * @param {Words} words
   * @param {(answer: string) => void} send
   */
  constructor(ask, words, send) {
    const { fields, read, missing } = controlsFor(ask, words);
    this.words = words;
    this.turn = 0;
    this.isWaiting = false;
    this.element = entryForm(fields, words.send, () => {
      if (!read()) return missing;
      if (!this.isWaiting) send(read());
      return "";
    });
  }

  /**
   * @param {number} turn of the student's own game
   * @param {boolean} isWaiting an answer is on its way
   * @param {string} refusal of the last one
   */
  follow(turn, isWaiting, refusal) {
    const button = /** @type {HTMLButtonElement} */ (this.element.querySelector(".send"));
    const said = /** @type {Element} */ (this.element.querySelector(".refusal"));
    if (turn !== this.turn) {
      this.element.reset();
      this.element.scrollIntoView({ block: "nearest" });
    }
    if (this.isWaiting && !isWaiting) refill(said, refusal);
    refill(button, isWaiting ? this.words.sending : this.words.send);
    button.disabled = isWaiting;
    this.turn = turn;
    this.isWaiting = isWaiting;
  }
}
