// What the program and a phone tell each other. app/live/phones/ has the program's side.

export interface Turn {
  guess: string;
  answer: string;
  /** Where the answer marks each symbol of the guess. */
  tiles?: [symbol: string, color: string, isRound: boolean][];
  left?: string;
  /** Where what is left begins, and how much it is, as shares of the whole. */
  bar?: [number, number];
}

/** An open question. With none of the lists, its answer is typed. */
export interface Ask {
  round: number;
  isAgain: boolean;
  label: string;
  /** Each with its letter. */
  choices?: [string, string][];
  /** A guess is one of these. */
  names?: string[];
  /** A guess is a set of these. */
  parts?: string[];
  /** Symbols with their colours. */
  keys?: [string, string][];
  isDigits?: boolean;
}

/** What the projector shows. */
export interface Screen {
  language: string;
  title?: string;
  note?: string;
  task?: string;
  rules?: string;
  sentence?: string;
  turns?: Turn[];
  ask?: Ask;
  reveal?: string;
}

export interface Teacher {
  status: string;
  /** Each under its heading. */
  notes: [string, string][];
  games: string[];
}

/** What this phone alone is told. */
export interface Own {
  who: string;
  name?: string;
  /** The number of the last request that has arrived, and why it was refused, if it was. */
  seen: number;
  refusal: string;
  /** The answer that counts, or how the student's game has ended. */
  given?: string;
  verdict?: { right: boolean; reason: string };
  /** Of the student's own game. */
  turns?: Turn[];
  turn?: number;
  isThinking?: boolean;
  pairingCode: string;
  teacher?: Teacher;
}

export interface State {
  screen: Screen;
  own: Own;
}

export type Ending = "ended" | "removed" | "locked" | "full" | "elsewhere";

export type Request =
  | { round: number; turn: number; answer: string }
  | { name: string }
  | { languages: string[] }
  | { pair: true }
  | { forward: boolean }
  | { start: number };

export type Words = Record<
  | Ending
  | "language"
  | "chooseLanguage"
  | "title"
  | "joined"
  | "watch"
  | "send"
  | "sending"
  | "again"
  | "pickChoice"
  | "typeFirst"
  | "rubOut"
  | "right"
  | "wrong"
  | "name"
  | "pair"
  | "pairing"
  | "back"
  | "forward"
  | "connecting",
  string
>;
