/** @type {Record<string, number>} */
const magnitudes = {
  十: 1e1, 百: 1e2, 千: 1e3, 万: 1e4, 萬: 1e4, 亿: 1e8, 億: 1e8,
  k: 1e3, hundred: 1e2, thousand: 1e3, million: 1e6, billion: 1e9,
};
const chineseDigits = "零一二三四五六七八九";
const lead = /^(?:about|roughly|大?[约約]|大概|第|nt\$|[$¥€£≈~=#]|\s)+/;
const magnitude = /^(?:[十百千万萬亿億]|(?:k|hundred|thousand|million|billion)\b)/;
/** Words after a number that would make it another, or several. */
const qualifier = /[\p{N}%^*×+<>半几幾多一二两兩三四五六七八九十]|\b(?:half|or|to)\b/u;

/**
 * "七", "二十五", "一百零三". Empty where speech would shorten it, as in "一百五".
 * @param {string} text
 */
function readChinese(text) {
  const match = /^(?:([一-鿿])百(零)?)?(?:([^十])?(十))?([^十百])?$/.exec(text);
  if (!match || (match[1] && match[5] && !match[2] && !match[4])) return [];
  const digit = (/** @type {string | undefined} */ sign, otherwise = 0) =>
    sign ? chineseDigits.indexOf(sign.replace(/[两兩]/, "二")) : otherwise;
  const digits = [digit(match[1]), match[4] ? digit(match[3], 1) : 0, digit(match[5])];
  return digits.includes(-1) ? [] : [Number(digits.join(""))];
}

/**
 * What digits with points, commas and spaces between them can mean.
 * @param {string} text
 */
function readDigits(text) {
  const conventions = [
    { form: /^(?:\d*|[1-9]\d{0,2}(?:[, ']\d{3})+|[1-9]\d{0,3}(?: \d{4}){2,})(?:\.\d+)?$/, groups: /[, ']/g },
    { form: /^(?:\d*|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,\d+)?$/, groups: /[. ']/g },
  ];
  return conventions
    .filter(({ form }) => form.test(text))
    .map(({ groups }) => Number(text.replace(groups, "").replace(",", ".")));
}

/**
 * The values that a typed number can have: two for "1,250", none for what is not one number.
 * It may be in any width, and have a unit: "７", "5,8 guesses", "$16", "29/5", "1.6 万", "七次".
 * @param {string} typed
 * @returns {number[]}
 */
export function readNumber(typed) {
  // In their plain forms, 2² would be 22 and 5½ would be 51/2.
  if (/\p{No}/u.test(typed)) return [];
  const text = typed
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{Pd}−负負]/gu, "-")
    .replace(/。/g, ".")
    .replace(/’/g, "'")
    .replace(lead, "");
  const match =
    /^([-+]?) *(?:((?:[\d.,' ]*\d))(?:e([-+]?\d+)| *\/ *(\d+))?|([零一二两兩三四五六七八九十百]+)) *(.*)$/.exec(text);
  if (!match) return [];
  const [, sign, digits, exponent = "0", divisor = "1", chinese] = match;
  let scale = (sign === "-" ? -1 : 1) * 10 ** Number(exponent);
  let unit = match[6];
  for (let word; (word = magnitude.exec(unit)?.[0]); unit = unit.slice(word.length).trim())
    scale *= magnitudes[word];
  if (qualifier.test(unit)) return [];
  const values = (chinese ? readChinese(chinese) : readDigits(digits)).map((value) =>
    // 1.1 × 100 is not quite 110 in binary.
    scale === 1 || scale === -1 ? value * scale : Number((value * scale).toPrecision(15)),
  );
  return [...new Set(values.map((value) => value / Number(divisor)))].filter(Number.isFinite);
}
