/** @import { Homework, Scene } from "./tables.js" */
/** @import { TaskView } from "./task.js" */
import { AnsweringView } from "./answering.js";
import { button, filled, make, refill } from "./elements.js";
import { endingView } from "./ending.js";
import { panelsView } from "./pictures.js";
import { Progress } from "./progress.js";
import { QuestionView, answerText } from "./question.js";
import { layTrail } from "./trail.js";
import { VoteView } from "./vote.js";

/**
 * The program has escaped the author's words, and put them into headings, paragraphs and lists.
 * @param {string} html
 */
const formattedText = (html) => [...new DOMParser().parseFromString(html, "text/html").body.children];

/** The whole page: a cover, the scenes step by step, and the result. */
export class LessonView {
  /** @param {Homework} homework */
  constructor(homework) {
    const { scenes, words } = homework;
    this.homework = homework;
    this.questions = scenes.filter(({ number }) => number !== undefined).length;
    this.progress = new Progress(`guesswork-homework-${homework.fingerprint}-${scenes.length}`);
    this.wide = matchMedia("(min-width: 1000px)");
    /** @type {TaskView | undefined} */
    this.questionView = undefined;
    this.sceneDrawn = -1;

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

    const { scene, step } = this.progress.kept;
    this.leaveTrace = layTrail({ scene, step }, (place) =>
      this.show(this.reachable(place.scene), place.step),
    );
    // Whoever taps the picture of a game's board wants to make a move.
    this.pictures.addEventListener("click", () => {
      if (this.scene?.question?.kind === "game" && this.step === 0) this.questionView?.focus();
    });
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
    else if (this.scene?.narrow[this.step + 1]) this.goTo(scene, this.step + 1);
    else if (scene < this.homework.scenes.length) this.goTo(scene + 1);
  }

  goBack() {
    const scene = Math.min(this.progress.kept.scene, this.homework.scenes.length);
    if (this.step > 0) this.goTo(scene, this.step - 1);
    else if (scene >= 0) this.goTo(this.reachable(scene - 1));
  }

  /**
   * The result can be seen early, but no scene before the questions that lead up to it.
   * @param {number} scene
   */
  reachable(scene) {
    const { scenes } = this.homework;
    const held = scenes.findIndex(
      ({ number }) => number !== undefined && !this.progress.work(number).closed,
    );
    return held >= 0 && scene < scenes.length ? Math.min(held, scene) : scene;
  }

  /** @param {number} scene */
  goTo(scene, step = 0) {
    this.leaveTrace({ scene, step });
    this.show(scene, step);
  }

  /**
   * @param {number} scene
   * @param {number} step
   */
  show(scene, step) {
    Object.assign(this.progress.kept, { scene, step });
    this.progress.save();
    if (scene === this.sceneDrawn) {
      this.drawStep();
      const news = this.reveal.firstChild ? this.reveal : this.sentence.parentElement;
      const { top = 0 } = news?.getBoundingClientRect() ?? {};
      if (top < 0 || top > window.innerHeight / 2) news?.scrollIntoView();
    } else {
      this.draw();
      window.scrollTo(0, 0);
      this.main.querySelector("h2")?.focus({ preventScroll: true });
    }
  }

  draw() {
    const { scene } = this;
    const index = this.progress.kept.scene;
    this.sceneDrawn = index;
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
  drawScene({ note, picture, question, number, vote }, index) {
    const { title, scenes, words } = this.homework;
    const place = [filled(words.scene, index + 1, scenes.length)];
    const follow = (/** @type {{ closed: boolean }} */ work) => () => {
      this.progress.save();
      this.drawStep();
      if (work.closed) this.next.focus();
    };
    if (question) {
      const marked = number !== undefined;
      place.push(marked ? filled(words.question, number + 1, this.questions) : words.practice);
      const work = this.progress.work(number ?? `${question.kind}${index}`);
      this.questionView =
        question.kind === "answering"
          ? new AnsweringView(question, work, words, follow(work))
          : new QuestionView(question, work, words, follow(work));
    }
    const opinion = vote && this.progress.work(`vote${index}`);
    const voteView = opinion && new VoteView(vote, opinion, words, follow(opinion));
    const text = note || picture ? formattedText(note) : [make("p", {}, title)];
    refill(
      this.main,
      make(
        "div",
        { class: "note" },
        make("h2", { class: "place", tabindex: -1 }, place.join(" · ")),
        make("div", { class: "words" }, ...text),
        picture && make("img", { src: picture, alt: words.picture }),
      ),
      this.reveal,
      make("div", { class: "stage" }, this.sentence, this.pictures),
      make("div", { class: "tasks" }, voteView?.element, this.questionView?.element),
    );
  }

  /**
   * As on the projector, the author's words follow the right answer, and may lean on it.
   * @param {Scene} scene
   */
  revealOf({ question, reveal }) {
    const said = formattedText(reveal);
    if (!question || !("answer" in question)) return said;
    const answer = filled(this.homework.words.answerIs, answerText(question));
    return [make("p", { class: "head" }, answer), ...said];
  }

  drawStep() {
    const { scene, step } = this;
    const { album, words } = this.homework;
    // A game is played beside narrow pictures, and its turns stand in place of those that they
    // would outdate.
    const hasPlayed = Boolean(this.questionView?.work.turns.length);
    // As in class, the computer does not stand in for someone who has played for no mark.
    const isOwnGame = hasPlayed && scene?.number === undefined;
    const kind = (step === 0 || isOwnGame) && scene?.question?.kind;
    const inGame = kind === "game" || kind === "answering";
    const hasTurns = kind === "answering" || (inGame && hasPlayed);
    const outdated = [inGame && "review", hasTurns && "board"];
    const isWide = this.wide.matches && !inGame;
    const stills = (isWide ? scene?.wide : scene?.narrow) ?? [];
    const still = stills.at(step);
    const panels = still?.panels.filter(({ name }) => !outdated.includes(name)) ?? [];
    const pictured =
      this.wide.matches &&
      (kind === "answering" ? panels.length > 0 : stills.some((each) => each.panels.length > 0));
    this.main.className = !pictured ? "" : inGame ? "pictured playing" : "pictured";
    const reveal = scene && still?.revealed ? this.revealOf(scene) : [];
    refill(this.reveal, reveal.length > 0 && make("div", { class: "words" }, ...reveal));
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
