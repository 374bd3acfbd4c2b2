/** @import { Choice, Entry, Words } from "./tables.js" */
import { entryForm, filled, keypad, make, optionGroup, textField } from "./elements.js";
import { readNumber } from "./numbers.js";

/** @param {string} text */
export const spelling = (text) => text.normalize("NFKC").toLowerCase().replace(/[\s,]/g, "");

/**
 * @param {Entry} entry
 * @param {number} index
 */
export function guessName(entry, index) {
  const name = entry.names?.[index] ?? `${(entry.range?.[0] ?? 0) + index}`.replace("-", "−");
  return filled(entry.pattern, name);
}

/**
 * Below 0 for what is not a guess.
 * @param {Entry} entry
 * @param {string} typed
 */
function typedIndex({ range, names }, typed) {
  if (!range) return names?.map(spelling).indexOf(spelling(typed)) ?? -1;
  const [low, high] = range;
  // "2.500" is more likely a slip than 2500, so only the usual reading is taken.
  const [number] = readNumber(typed);
  return Number.isInteger(number) && low <= number && number <= high ? number - low : -1;
}

/**
 * @param {Entry} entry
 * @param {string} submit the button's text
 * @param {Words} words
 * @param {(index: number) => void} take
 * @param {number[]} out the buttons of what is ruled out, which can still be chosen
 */
export function guessForm(entry, submit, words, take, out = []) {
  const { range, names = [], parts, keys = [] } = entry;
  const chips = (/** @type {"radio" | "checkbox"} */ type, /** @type {string[]} */ texts) => {
    const options = optionGroup(type, entry.label, "chips", texts.map((text) => [text]));
    for (const index of out) options.inputs[index].classList.add("out");
    return options;
  };
  if (parts) {
    const { inputs, group } = chips("checkbox", parts);
    return entryForm([group], submit, () => {
      const set = inputs.reduce((sum, input, bit) => sum + (input.checked ? 2 ** bit : 0), 0);
      return 0 < set && set <= names.length ? take(set - 1) : entry.refusal;
    });
  }
  if (entry.buttons) {
    const { inputs, group } = chips("radio", names);
    return entryForm([group], submit, () => {
      const index = inputs.findIndex((input) => input.checked);
      return index >= 0 ? take(index) : words.pickChoice;
    });
  }
  // A phone's number pad has no minus sign.
  const inputmode = keys.length > 0 ? "none" : range && range[0] >= 0 ? "numeric" : "text";
  const { input, field } = textField(entry.label, { inputmode, maxlength: 100 });
  return entryForm([keys.length > 0 && keypad(input, keys, words), field], submit, () => {
    const index = typedIndex(entry, input.value);
    return index >= 0 ? take(index) : entry.refusal;
  });
}

/** @param {Choice} choice */
export const choiceText = ({ letter, text }) => `${letter}. ${text}`;

/**
 * @param {Choice[]} choices
 * @param {number[]} tried these cannot be chosen again
 * @param {Words} words
 * @param {(index: number) => void} take
 */
export function choiceForm(choices, tried, words, take) {
  const labels = choices.map(({ letter, text }) => [make("b", {}, letter), " ", text]);
  const { inputs, group } = optionGroup("radio", words.yourAnswer, "choices", labels);
  for (const index of tried) inputs[index].disabled = true;
  return entryForm([group], words.check, () => {
    const index = inputs.findIndex((input) => input.checked);
    return index >= 0 ? take(index) : words.pickChoice;
  });
}

/**
 * @param {"decimal" | "text"} inputmode
 * @param {Words} words
 * @param {(values: number[]) => void} take gets all that the typed number can mean
 */
export function numberForm(inputmode, words, take) {
  const { input, field } = textField(words.yourAnswer, { inputmode, maxlength: 100 });
  return entryForm([field], words.check, () => {
    const values = readNumber(input.value);
    return values.length > 0 ? take(values) : words.typeNumber;
  });
}
