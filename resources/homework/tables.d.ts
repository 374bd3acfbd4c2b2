// What app/io/homework and app/window/homework write into the page. Texts hold %1, %2… as places.

export interface Homework {
  title: string;
  aim: string;
  fingerprint: number;
  scenes: Scene[];
  album: Album;
  words: Words;
}

export interface Scene {
  note: string;
  reveal: string;
  question?: Question;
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

export interface Panel {
  picture: number;
  isBoard: boolean;
  title: string;
  summary: string;
  spoken: string;
  /** What a narrow picture has no room for. */
  legend?: string[];
  size: [number, number];
  /** Only in the wide layout: left, top, width and height as shares of the stage. */
  place?: [number, number, number, number];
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

export interface ChoiceQuestion {
  kind: "choice";
  answer: string;
  choices: (Feedback & { letter: string; text: string })[];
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

export interface GameQuestion {
  kind: "game";
  entry: Entry;
  table: GameTable;
  /** The size of a full bar. */
  whole: number;
  showsLeft: boolean;
  /** The guesses and answers that the scene opens with. */
  opening: [string, string][];
  openingScore: number;
  score: string;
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
  /** Columns with an entry for each row and guess, as pairs of a step and how often it is taken. */
  answer: number[];
  next: number[];
  cost: number[];
  slip: number[];
  /** What the game can still cost from this guess on, at best play; 0 where that is not known. */
  atWorst: number[];
}

export interface Position {
  /** Play stops at a position that has none. */
  row?: number;
  found?: string;
  left?: number;
  /** Where the candidates lie, if they lie on a line. */
  from?: number;
  size?: number;
}

export type Words = { outcomes: [string, string][] } & Record<
  | "twoSentences" | "homework" | "extent" | "howItWorks" | "notKept" | "start" | "back" | "step"
  | "reveal" | "nextScene" | "finish" | "answerFirst" | "result" | "scene" | "question"
  | "practice" | "yourAnswer" | "typeNumber" | "pickChoice" | "check" | "play" | "rubOut" | "pass"
  | "giveUp" | "right" | "rightLater" | "wrong" | "answerIs" | "left" | "soFar" | "found"
  | "outOfTurns" | "playAgain" | "total" | "unfinished" | "carryOn" | "name" | "nameFirst"
  | "handIn" | "copy" | "copied" | "copyByHand" | "end" | "clear" | "clearSure",
  string
>;
