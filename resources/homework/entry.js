/** @import { Entry, Words } from "./tables.js" */
import { entryForm, filled, keypad, optionGroup, textField } from "./elements.js";
import { readNumber } from "./numbers.js";

const mostNameButtons = 64;

/** @param {string} text */
const spelling = (text) => text.normalize("NFKC").toLowerCase().replace(/[\s,]/g, "");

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
 */
export function guessForm(entry, submit, words, take) {
  const { range, names = [], parts, keys = [] } = entry;
  if (parts) {
    const { inputs, group } = optionGroup("checkbox", entry.label, "chips", parts.map((p) => [p]));
    return entryForm([group], submit, () => {
      const set = inputs.reduce((sum, input, bit) => sum + (input.checked ? 2 ** bit : 0), 0);
      return 0 < set && set <= names.length ? take(set - 1) : entry.refusal;
    });
  }
  if (!range && keys.length === 0 && names.length <= mostNameButtons) {
    const { inputs, group } = optionGroup("radio", entry.label, "chips", names.map((n) => [n]));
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
