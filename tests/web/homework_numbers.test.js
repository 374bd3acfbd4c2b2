import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const source = readFileSync(new URL("../../resources/homework/numbers.js", import.meta.url));
const { readNumber } = await import(`data:text/javascript;base64,${source.toString("base64")}`);

test("numbers are read as people type them", () => {
  const cases = [
    [[7], "7", " 7 ", "７", "7.", "7。", "7.0", "+7", "7 guesses", "7次", "七", "七次", "第7个", "#7"],
    [[5.8], "5.8", "5,8", "５．８", "5，8", "5。8", "5.80 bits", "约 5.8 次", "≈5.8", "29/5"],
    [[16], "$16", "＄１６", "16 元", "NT$16", "十六"],
    [[-50], "-50", "−50", "– 50", "负五十"],
    [[0.125], "0.125", "0,125", ".125", "1/8"],
    [[1e6], "1,000,000", "1 000 000", "1.000.000", "1e6", "100万", "100 萬", "1 million", "一百万"],
    [[5432109876], "54 3210 9876", "54\u00a03210\u00a09876"],
    [[110], "1.1百", "一百一十"],
    [[103], "一百零三"],
    [[2], "两", "兩次"],
    [[3375, 3.375], "3,375"],
    [[3.375, 3375], "3.375"],
  ];
  for (const [values, ...spellings] of cases)
    for (const typed of spellings) assert.deepEqual(readNumber(typed), values, typed);
});

test("what is not one number is refused, and never read as its first digits", () => {
  const refused = ["", "seven", "6 or 7", "6-7", "6 7", "6,7,8", "2^7", "2²", "5½", "50%", "1/0"];
  for (const typed of [...refused, "3+4", "六七", "一百五", "7次半", "十多次", "1.2.3"])
    assert.deepEqual(readNumber(typed), [], typed);
});
