/** @import { Own, State, Teacher, Turn, Words } from "./messages.js" */
import { button, make, refill, textField } from "../homework/elements.js";
import { leftBar } from "../homework/turns.js";
import { AnswerForm } from "./asking.js";
import { Connection, kept } from "./connection.js";

/** @type {Record<string, Words>} */
const wordsByLanguage = JSON.parse(document.getElementById("words")?.textContent ?? "");

/** @param {Turn} turn */
function turnRow({ guess, answer, tiles, left, bar }) {
  const marked = tiles?.map(([symbol, color, isRound]) =>
    make("span", { class: isRound ? "round" : "", style: `background: ${color}` }, symbol),
  );
  const picture = { class: "tiles", role: "img", "aria-label": `${guess} → ${answer}` };
  return make(
    "li",
    {},
    marked
      ? make("span", picture, ...marked)
      : make("span", {}, make("b", {}, guess), " → ", answer),
    left && make("span", { class: "left" }, left),
    bar && leftBar({ from: bar[0], size: bar[1] }),
  );
}

/**
 * @param {Own} own
 * @param {Words} words
 */
function outcomeCard({ given, verdict }, words) {
  if (!given) return undefined;
  const head = verdict && make("p", { class: "head" }, verdict.right ? words.right : words.wrong);
  return make(
    "div",
    { class: verdict ? `verdict ${verdict.right ? "right" : "wrong"}` : "card" },
    head,
    make("p", { class: "given" }, given),
    make("p", verdict ? {} : { class: "hint" }, verdict ? verdict.reason : words.watch),
  );
}

/** Shows what the program sends, and sends back what the student does. It knows no game. */
class Phone {
  title = make("h1");
  who = make("span", { class: "who" });
  line = make("p", { class: "trouble", role: "status" });
  said = make("section", { class: "said", "aria-live": "polite" });
  told = make("section", { class: "told" });
  asking = make("section", { class: "open-question question" });
  outcome = make("section", { class: "outcome", "aria-live": "polite" });
  reveal = make("section", { class: "reveal" });
  notes = make("section", { class: "notes" });
  about = make("section", { class: "about" });
  clicker = make("nav");
  main = make("main");
  /** @type {AnswerForm | undefined} */
  form;
  /** @type {string | undefined} */
  note;
  /** @type {Map<Element, string>} */
  shown = new Map();
  connection = new Connection(() => this.show());

  constructor() {
    const { said, told, asking, outcome, reveal, notes, about } = this;
    this.main.append(said, told, asking, outcome, reveal, notes, about);
    document.body.append(make("header", {}, this.title, this.who), this.line, this.main);
    document.body.append(this.clicker);
    this.line.addEventListener("click", () => this.connection.open());
    this.show();
  }

  get language() {
    return this.connection.state?.screen.language ?? document.documentElement.lang.replace("-", "_");
  }

  get words() {
    return wordsByLanguage[this.language];
  }

  /**
   * Builds a part anew only if what it shows has changed, since that ends any typing in it.
   * @param {Element} part
   * @param {unknown} facts
   * @param {() => (Node | string | false | undefined)[]} build
   */
  update(part, facts, build) {
    const key = JSON.stringify([this.language, facts]);
    if (this.shown.get(part) !== key) refill(part, ...build());
    this.shown.set(part, key);
  }

  show() {
    const { state, trouble, isFinal } = this.connection;
    document.documentElement.lang = this.language.replace("_", "-");
    refill(this.title, state?.screen.title || this.words.title);
    refill(this.who, state?.own.who);
    this.update(this.line, trouble, () => [trouble && this.words[trouble]]);
    this.main.hidden = this.clicker.hidden = isFinal;
    if (!state) return;
    this.showScreen(state);
    this.showForm(state);
    if (state.own.teacher) this.showTeacher(state.own.teacher);
    this.showAbout(state.own);
  }

  /** @param {State} state */
  showScreen({ screen, own }) {
    const { note, task, rules, sentence, reveal } = screen;
    const isAgain = screen.ask?.isAgain && !own.given;
    const turns = own.turns ?? screen.turns ?? [];
    const isEmpty = !note && !task && !sentence && turns.length === 0;
    if (note !== this.note) scrollTo(0, 0);
    this.note = note;
    this.update(this.said, [note, task, rules, isAgain, isEmpty], () => [
      isEmpty && make("h2", { class: "title welcome" }, this.words.joined),
      isEmpty && make("p", { class: "hint centred" }, this.words.watch),
      note && make("h2", {}, note),
      task && make("h2", {}, task),
      rules && make("p", { class: "hint" }, rules),
      isAgain && make("p", { class: "place" }, this.words.again),
    ]);
    this.update(this.told, [turns, sentence], () => [
      turns.length > 0 && make("ol", { class: "turns" }, ...turns.map(turnRow)),
      sentence && make("p", {}, sentence),
    ]);
    this.update(this.outcome, [own.given, own.verdict], () => [outcomeCard(own, this.words)]);
    this.update(this.reveal, reveal, () => [reveal && make("p", {}, reveal)]);
  }

  /** @param {State} state */
  showForm({ screen, own }) {
    const ask = own.given || own.teacher ? undefined : screen.ask;
    this.update(this.asking, ask, () => {
      this.form =
        ask &&
        new AnswerForm(ask, this.words, (answer) =>
          this.connection.send({ answer, round: ask.round, turn: this.form?.turn ?? 0 }),
        );
      return [this.form?.element];
    });
    this.form?.follow(own.turn ?? 0, this.connection.isSending || !!own.isThinking, own.refusal);
  }

  /** @param {Teacher} teacher */
  showTeacher({ status, notes, games }) {
    const { connection, words } = this;
    this.update(this.notes, [notes, games], () => [
      ...notes.map(([heading, text]) =>
        make("div", { class: "card" }, make("b", { class: "place" }, heading), make("p", {}, text)),
      ),
      ...games.map((title, start) => button(title, "", () => connection.send({ start }))),
    ]);
    this.update(this.clicker, true, () => [
      make("p"),
      button(words.back, "", () => connection.send({ forward: false })),
      button(words.forward, "strong next", () => connection.send({ forward: true })),
    ]);
    refill(this.clicker.children[0], status);
  }

  /** @param {Own} own */
  showAbout({ name = "", pairingCode, teacher }) {
    const { connection, words } = this;
    this.update(this.about, [pairingCode, !teacher], () => {
      const { input, field } = textField(words.name, { maxlength: 60, autocomplete: "name" });
      input.value = name;
      input.addEventListener("change", () => connection.send({ name: input.value }));
      const options = Object.entries(wordsByLanguage).map(
        ([code, { language }]) => new Option(language, code, false, code === this.language),
      );
      const languages = make("select", { "aria-label": words.chooseLanguage }, ...options);
      languages.addEventListener("change", () => {
        kept("language", languages.value);
        connection.send({ languages: [languages.value] });
      });
      const pair = button(words.pair, "quiet", () => connection.send({ pair: true }));
      return [
        !teacher && field,
        pairingCode && make("p", { class: "hint" }, words.pairing),
        pairingCode && make("p", { class: "pairing" }, pairingCode),
        make("div", { class: "row" }, languages, !teacher && !pairingCode && pair),
      ];
    });
  }
}

new Phone();
