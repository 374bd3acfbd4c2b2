// What app/handouts/homework writes into the page. Texts hold %1, %2… as places.

export interface Homework {
  title: string;
  aim: string;
  fingerprint: number;
  scenes: Scene[];
  album: Album;
  words: Words;
}

export interface Scene {
  /** Both are HTML from htmlOf() in app/lessons/notes/formatted_text.h. */
  note: string;
  reveal: string;
  /** A data URL. */
  picture?: string;
  question?: Question | Answering;
  vote?: Vote;
  /** Of a question that is marked, from 0. */
  number?: number;
  /** The same steps, laid out for a phone and for a desktop. */
  narrow: Still[];
  wide: Still[];
}

export interface Still {
  sentence: string;
  revealed: boolean;
  panels: Panel[];
}

export type Panel = PicturePanel | CodePanel;

interface Heading {
  name: string;
  title: string;
  summary: string;
  /** What a narrow picture has no room for. */
  legend?: string[];
  /** Only in the wide layout: left, top, width and height as shares of the stage. */
  place?: [number, number, number, number];
}

export interface PicturePanel extends Heading {
  picture: number;
  spoken: string;
  size: [number, number];
  /** The rows from one to the other are empty, and are left out. */
  spare?: [number, number] | [];
}

export interface CodePanel extends Heading {
  /** A line that has no number has 0. */
  code: [text: string, isLit: boolean, number: number, values: string][];
}

/** A picture is SVG in pieces, each given by how far its index is from the one before. */
export interface Album {
  pieces: string[];
  pictures: number[][];
}

export interface Feedback {
  right: boolean;
  reason: string;
}

export type Question = NumberQuestion | ChoiceQuestion | GuessQuestion | GameQuestion;

export interface NumberQuestion {
  kind: "number";
  answer: string;
  /** The first that holds the number counts. */
  bands: (Feedback & { low?: number; high?: number })[];
}

export interface Choice {
  letter: string;
  text: string;
}

/** Without choices it asks for a number. */
export interface Vote {
  choices: Choice[];
}

export interface ChoiceQuestion {
  kind: "choice";
  answer: string;
  choices: (Feedback & Choice)[];
}

export interface GuessQuestion {
  kind: "guess";
  answer: string;
  entry: Entry;
  /** The index of the guess that `replies` starts with. */
  first: number;
  replies: Feedback[];
  otherwise: string;
}

export interface Opening {
  /** The guesses and answers that the scene opens with. */
  opening: [string, string][];
  openingScore: number;
  score: string;
  /** The signs of an answer that has one for each symbol of its guess. Most games have none. */
  tiles: [sign: string, color: string, isRound: boolean][];
}

export interface GameQuestion extends Opening {
  kind: "game";
  entry: Entry;
  table: GameTable;
  /** A game that is played for practice has none. */
  par?: Par;
}

export interface Par {
  score: number;
  text: string;
  missed: string;
  lucky: string;
  weakGuess: string;
  hint: string;
}

/** Guesses go by index: into `range`, or into `names`. */
export interface Entry {
  label: string;
  pattern: string;
  refusal: string;
  range?: [number, number];
  names?: string[];
  /** Each of the names has a button. */
  buttons?: boolean;
  /** A guess is some of these; its index, plus one, has a bit for each. */
  parts?: string[];
  /** The symbols that a guess is made of, with their colours. */
  keys?: [string, string][];
}

export interface GameTable {
  guesses: number;
  /** Play starts at the first. */
  positions: Position[];
  answers: Record<string, string>;
  /** The information that a guess gives away, and the most candidates that it could leave. */
  slips: [number, number][];
  /** A word for a guess and one for its answer. There are none unless the scene is about them. */
  reviews: [string, string][];
  /** Columns with an entry for each row and guess, as pairs of a step and how often it is taken. */
  answer: number[];
  next: number[];
  cost: number[];
  slip: number[];
  review: number[];
  /** What the game can still cost from this guess on, at best play; 0 where that is not known. */
  atWorst: number[];
}

export interface Standing {
  found?: string;
  left?: number;
  /** What the heading of the game's board says. */
  text?: string;
  /** What is left, as shares of a bar. */
  from?: number;
  size?: number;
}

export interface Position extends Standing {
  /** Play stops at a position that has none. */
  row?: number;
  /** Which of the entry's buttons name what is ruled out. */
  out?: number[];
}

/** The computer guesses, and the student answers. */
export interface Answering extends Opening {
  kind: "answering";
  invitation: string;
  /** The words around a guess: in a list of turns, and as a sentence. */
  pattern: string;
  asking: string;
  entry: AnswerEntry;
  /** Play starts at the first. */
  positions: AnsweringPosition[];
}

/** Answers go by index. They are typed where there are no buttons. */
export interface AnswerEntry {
  /** Of each answer: as it is shown, and as files have it. */
  spellings: string[][];
  buttons: number[];
  example: string;
}

export interface AnsweringPosition extends Standing {
  /** The candidates, if they lie side by side. */
  span?: string;
  guess?: string;
  /**
   * By answer: where it leads, or why no secret has it. Play stops at a position that has none:
   * the secret is found, or the table goes no further.
   */
  replies?: Record<number, [position: number, cost: number] | string>;
}

export type Words = { outcomes: [string, string][]; review: string[] } & Record<
  | "twoSentences" | "homework" | "extent" | "howItWorks" | "notKept" | "start" | "back" | "step"
  | "reveal" | "nextScene" | "finish" | "answerFirst" | "result" | "scene" | "question"
  | "practice" | "yourAnswer" | "typeNumber" | "pickChoice" | "check" | "play" | "rubOut" | "pass"
  | "giveUp" | "right" | "rightLater" | "wrong" | "answerIs" | "soFar" | "found"
  | "outOfTurns" | "playAgain" | "total" | "unfinished" | "carryOn" | "name" | "nameFirst"
  | "handIn" | "copy" | "copied" | "copyByHand" | "end" | "clear" | "clearSure"
  | "keepTrying" | "forfeitWarning" | "forfeit" | "stopped" | "typeAnswer" | "nothingFits"
  | "takeBack" | "named" | "tooLong" | "vote" | "settle" | "voted" | "picture",
  string
>;
