/** @import { Homework, Scene } from "./tables.js" */
import { button, filled, make, refill } from "./elements.js";
import { endingView } from "./ending.js";
import { panelsView } from "./pictures.js";
import { Progress } from "./progress.js";
import { QuestionView } from "./question.js";

/** The whole page: a cover, the scenes step by step, and the result. */
export class LessonView {
  /** @param {Homework} homework */
  constructor(homework) {
    const { scenes, words } = homework;
    this.homework = homework;
    this.questions = scenes.filter(({ number }) => number !== undefined).length;
    this.progress = new Progress(`guesswork-homework-${homework.fingerprint}-${scenes.length}`);
    this.wide = matchMedia("(min-width: 1000px)");
    /** @type {QuestionView | undefined} */
    this.questionView = undefined;

    this.meter = make("progress", { max: scenes.length + 1, "aria-hidden": "true" });
    this.toResult = button(words.result, "quiet", () => this.goTo(scenes.length));
    this.main = make("main");
    this.reveal = make("div", { class: "reveal", "aria-live": "polite" });
    this.sentence = make("p", { class: "sentence", "aria-live": "polite" });
    this.pictures = make("div");
    this.back = button(words.back, "back", () => this.goBack());
    this.next = button("", "strong next", () => this.goOn());
    refill(
      document.body,
      make("header", {}, make("h1", {}, homework.title), this.toResult, this.meter),
      this.main,
      make("nav", {}, this.back, this.next),
    );

    this.wide.addEventListener("change", () => this.drawStep());
    document.addEventListener("keydown", (event) => this.takeKey(event));
    // Another tab may be working on the same homework.
    window.addEventListener("storage", (event) => {
      if (event.key !== this.progress.key) return;
      this.progress.kept = this.progress.stored() ?? this.progress.kept;
      this.draw();
    });
    this.draw();
  }

  /** @returns {Scene | undefined} */
  get scene() {
    return this.homework.scenes[this.progress.kept.scene];
  }

  /** Until its question is settled, a scene stays at its opening. */
  get isHeld() {
    const number = this.scene?.number;
    return number !== undefined && !this.progress.work(number).closed;
  }

  get step() {
    const last = this.isHeld ? 0 : (this.scene?.narrow.length ?? 1) - 1;
    return Math.max(0, Math.min(this.progress.kept.step, last));
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
    if (isTyping || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.key === "ArrowRight") this.goOn();
    else if (event.key === "ArrowLeft") this.goBack();
    else return;
    event.preventDefault();
  }

  goOn() {
    const { scene } = this.progress.kept;
    if (this.isHeld) this.questionView?.focus();
    else if (this.scene?.narrow[this.step + 1]) this.stepTo(this.step + 1);
    else if (scene < this.homework.scenes.length) this.goTo(scene + 1);
  }

  goBack() {
    const scene = Math.min(this.progress.kept.scene, this.homework.scenes.length);
    // The result can be seen early, but no scene before the questions that lead up to it.
    const held = this.homework.scenes.findIndex(
      ({ number }) => number !== undefined && !this.progress.work(number).closed,
    );
    if (this.step > 0) this.stepTo(this.step - 1);
    else if (scene >= 0) this.goTo(held >= 0 ? Math.min(held, scene - 1) : scene - 1);
  }

  /** @param {number} scene */
  goTo(scene) {
    Object.assign(this.progress.kept, { scene, step: 0 });
    this.progress.save();
    this.draw();
    window.scrollTo(0, 0);
    this.main.querySelector("h2")?.focus({ preventScroll: true });
  }

  /** @param {number} step */
  stepTo(step) {
    this.progress.kept.step = step;
    this.progress.save();
    this.drawStep();
    const news = this.reveal.firstChild ? this.reveal : this.sentence.parentElement;
    const { top = 0 } = news?.getBoundingClientRect() ?? {};
    if (top < 0 || top > window.innerHeight / 2) news?.scrollIntoView();
  }

  draw() {
    const { scene } = this;
    const index = this.progress.kept.scene;
    this.questionView = undefined;
    this.meter.value = index + 1;
    this.toResult.hidden = !scene || this.questions === 0;
    this.back.hidden = index < 0;
    this.next.hidden = index >= this.homework.scenes.length;
    if (scene) this.drawScene(scene, index);
    else if (index < 0) this.drawCover();
    else refill(this.main, ...endingView(this.homework, this.progress, (to) => this.goTo(to)));
    this.drawStep();
  }

  drawCover() {
    const { title, aim, scenes, words } = this.homework;
    refill(
      this.main,
      make("p", { class: "place" }, words.homework),
      make("h2", { tabindex: -1, class: "title" }, title || words.homework),
      aim && make("p", { class: "aim" }, aim),
      make("p", { class: "hint" }, filled(words.extent, scenes.length, this.questions)),
      this.questions > 0 && make("p", { class: "card" }, words.howItWorks),
      !this.progress.isStored && make("p", { class: "verdict wrong" }, words.notKept),
    );
  }

  /**
   * @param {Scene} scene
   * @param {number} index
   */
  drawScene({ note, question, number }, index) {
    const { title, scenes, words } = this.homework;
    const place = [filled(words.scene, index + 1, scenes.length)];
    if (question) {
      const marked = number !== undefined;
      place.push(marked ? filled(words.question, number + 1, this.questions) : words.practice);
      const work = this.progress.work(number ?? `practice${index}`);
      this.questionView = new QuestionView(question, work, words, () => {
        this.progress.save();
        this.drawStep();
        if (work.closed) this.next.focus();
      });
      this.questionView.element.classList.toggle("practice", !marked);
    }
    const paragraphs = (note || title).split(/\n+/).map((text) => make("span", {}, text));
    const heading = make("h2", { tabindex: -1 }, ...paragraphs);
    refill(
      this.main,
      make("div", { class: "note" }, make("p", { class: "place" }, place.join(" · ")), heading),
      this.reveal,
      make("div", { class: "stage" }, this.sentence, this.pictures),
      this.questionView?.element,
    );
  }

  drawStep() {
    const { scene, step } = this;
    const { album, words } = this.homework;
    // A game is played beside narrow pictures, and its turns soon stand in place of the board.
    const inGame = scene?.question?.kind === "game" && step === 0;
    const hasTurns = inGame && Boolean(this.questionView?.work.turns.length);
    const isWide = this.wide.matches && !inGame;
    const stills = (isWide ? scene?.wide : scene?.narrow) ?? [];
    const still = stills.at(step);
    const panels = still?.panels.filter(({ isBoard }) => !(isBoard && hasTurns)) ?? [];
    const pictured = this.wide.matches && stills.some((each) => each.panels.length > 0);
    this.main.className = !pictured ? "" : inGame ? "pictured playing" : "pictured";
    refill(this.reveal, still?.revealed && scene?.reveal && make("p", {}, scene.reveal));
    refill(this.sentence, !hasTurns && still?.sentence);
    refill(this.pictures, panels.length > 0 && panelsView(album, panels));

    const coming = stills.at(step + 1);
    const isLast = this.progress.kept.scene + 1 === this.homework.scenes.length;
    let text = isLast ? words.finish : words.nextScene;
    if (!scene) text = words.start;
    else if (this.isHeld) text = words.answerFirst;
    else if (coming) text = coming.revealed ? words.reveal : words.step;
    refill(this.next, text);
    this.next.classList.toggle("strong", !this.isHeld);
  }
}
