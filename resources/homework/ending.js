/** @import { Homework } from "./tables.js" */
/** @import { Progress } from "./progress.js" */
import { button, filled, make, refill, textField } from "./elements.js";
import { Outcome } from "./progress.js";
import { longestName, resultText, tidyName } from "./result.js";

/**
 * @param {Homework} homework
 * @param {Progress} progress
 * @param {number[]} outcomes
 */
function handInView({ fingerprint, words }, progress, outcomes) {
  const { input, field } = textField(words.name, {
    maxlength: longestName,
    autocapitalize: "words",
  });
  const result = make("textarea", { readonly: "", rows: 4, class: "result" });
  const said = make("p", { role: "status", class: "hint" });
  const copy = button(words.copy, "strong copy", async () => {
    result.select();
    // A file's page may be refused the clipboard, and still be allowed the old command.
    const copied = await (navigator.clipboard?.writeText(result.value) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    refill(said, copied ? words.copied : words.copyByHand);
  });
  const ready = make(
    "div",
    {},
    make("label", { class: "field" }, make("span", {}, words.handIn), result),
    copy,
  );
  const follow = () => {
    const name = tidyName(input.value);
    result.value = name && resultText(progress.kept.page, fingerprint, outcomes, name);
    ready.hidden = !name;
    refill(said, !name && words.nameFirst);
  };
  input.value = progress.kept.name;
  input.addEventListener("input", () => {
    progress.kept.name = input.value;
    progress.save();
    follow();
  });
  result.addEventListener("focus", () => result.select());
  follow();
  return make("section", { class: "card" }, field, ready, said);
}

/**
 * The last screen: how each question went, and the result to hand in.
 * @param {Homework} homework
 * @param {Progress} progress
 * @param {(scene: number) => void} goTo
 */
export function endingView(homework, progress, goTo) {
  const { scenes, words } = homework;
  const asked = scenes.flatMap(({ number }, scene) =>
    number === undefined ? [] : [{ number, scene, work: progress.work(number) }],
  );
  if (asked.length === 0) return [make("h2", { tabindex: -1 }, words.end)];

  const outcomes = asked.map(({ work }) => work.outcome);
  const right = outcomes.filter((outcome) => outcome === Outcome.right).length;
  const marks = asked.map(({ number, work }) => {
    const [sign, meaning] = words.outcomes[work.outcome];
    const label = `${filled(words.question, number + 1, asked.length)}: ${meaning}`;
    const mark = { class: `outcome${work.outcome}`, role: "img", "aria-label": label, title: label };
    return make("span", mark, make("small", {}, `${number + 1}`), sign);
  });
  const key = words.outcomes
    .filter((_, outcome) => outcomes.includes(outcome))
    .map((parts) => make("span", {}, parts.join(" ")));
  const open = asked.filter(({ work }) => !work.closed);
  const carryOn = button(words.carryOn, "", () => goTo(open[0].scene));

  const sure = button(words.clearSure, "danger", () => {
    progress.clear();
    goTo(-1);
  });
  const clear = make("details", {}, make("summary", {}, words.clear), sure);
  return [
    make("h2", { tabindex: -1 }, filled(words.total, right, asked.length)),
    make("div", { class: "marks" }, ...marks),
    make("p", { class: "hint key" }, ...key),
    open.length > 0 && make("p", { class: "open" }, filled(words.unfinished, open.length), carryOn),
    handInView(homework, progress, outcomes),
    clear,
  ];
}
