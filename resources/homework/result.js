import { Outcome, pageBits } from "./progress.js";

// app/handouts/marks/result.h describes the result, and reads it.
const symbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const groupBits = 25;
const checkModulus = 33554393;
export const longestName = 40;

/** @param {string} typed */
export function tidyName(typed) {
  const name = typed.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return [...name].slice(0, longestName).join("").trim();
}

/**
 * @param {number} page as Progress keeps it
 * @param {number} fingerprint
 * @param {number[]} outcomes
 * @param {string} name as tidyName() leaves it
 */
export function resultText(page, fingerprint, outcomes, name) {
  const binary = (/** @type {number} */ value, /** @type {number} */ width) =>
    value.toString(2).padStart(width, "0");
  const bytes = [...new TextEncoder().encode(name)];
  let bits = [
    binary(page, pageBits),
    binary(fingerprint, 24),
    binary(outcomes.length, 10),
    binary(bytes.length, 8),
    ...outcomes.map((outcome) => binary(outcome, 2)),
    ...bytes.map((byte) => binary(byte, 8)),
  ].join("");
  bits = bits.padEnd(Math.ceil(bits.length / groupBits) * groupBits, "0");
  const check = [...bits].reduce((sum, bit) => (2 * sum + Number(bit)) % checkModulus, 1);
  const code = (bits + binary(check, groupBits))
    .replace(/.{5}/g, (five) => symbols[parseInt(five, 2)])
    .replace(/.{5}/g, "-$&");
  const right = outcomes.filter((outcome) => outcome === Outcome.right).length;
  return `Guesswork: ${name}, ${right}/${outcomes.length}, GW2${code}`;
}
