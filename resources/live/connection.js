/** @import { Ending, Request, State } from "./messages.js" */

const heartbeat = 4000;

/**
 * Keeps a value across reloads and, where the browser lets it, across tabs.
 * @param {string} key
 * @param {string} [value] replaces the one that is kept
 */
export function kept(key, value) {
  const name = `guesswork-live-${key}`;
  let now = value ?? history.state?.[name];
  try {
    now ??= localStorage.getItem(name) ?? undefined;
    if (now) localStorage.setItem(name, now);
  } catch {
    // The tab's history still has it.
  }
  history.replaceState({ ...history.state, [name]: now }, "");
  return /** @type {string | undefined} */ (now);
}

/** What tells this device from the others, so that its answers count once. */
function deviceToken() {
  const key = `token-${location.pathname.replace(/\//g, "").toUpperCase()}`;
  return kept(key) ?? kept(key, crypto.getRandomValues(new Uint32Array(4)).join("-"));
}

/** The line to the teacher's computer. It mends itself, and loses no answer while it is down. */
export class Connection {
  /** @type {State | undefined} */
  state;
  /** @type {"connecting" | Ending | undefined} why there is no line */
  trouble = "connecting";
  /** @type {WebSocket | undefined} */
  socket;
  /** @type {(Request & { number: number })[]} those that the server has yet to confirm */
  unconfirmed = [];
  number = 0;
  silentBeats = 0;
  token = deviceToken();

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    setInterval(() => this.check(), heartbeat);
    // A phone that wakes often has a line that looks open and is dead.
    document.addEventListener("visibilitychange", () => document.hidden || this.open());
    addEventListener("online", () => this.open());
    this.open();
  }

  get isFinal() {
    return this.trouble === "ended" || this.trouble === "removed";
  }

  open() {
    if (this.isFinal) return;
    const before = this.socket;
    const socket = (this.socket = new WebSocket(`ws://${location.host}${location.pathname}`));
    before?.close();
    this.silentBeats = 0;
    socket.onopen = () => {
      const languages = [kept("language") ?? [], navigator.languages].flat().slice(0, 20);
      for (const message of [{ hello: this.token, languages }, ...this.unconfirmed])
        socket.send(JSON.stringify(message));
    };
    socket.onmessage = ({ data }) => socket === this.socket && this.hear(JSON.parse(data));
    socket.onclose = () => {
      if (socket !== this.socket || this.trouble) return;
      this.setTrouble("connecting");
      // Not all at once, when the whole class has lost the network.
      setTimeout(() => socket === this.socket && this.open(), 300 + 700 * Math.random());
    };
  }

  check() {
    if (this.isFinal || this.trouble === "elsewhere") return;
    const state = this.socket?.readyState;
    if (state === WebSocket.CLOSED || ++this.silentBeats > 2) {
      this.setTrouble(this.trouble ?? "connecting");
      this.open();
    } else if (state === WebSocket.OPEN) {
      this.socket?.send("{}");
    }
  }

  /** @param {Connection["trouble"]} trouble */
  setTrouble(trouble) {
    this.trouble = trouble;
    this.changed();
  }

  /** @param {Partial<State> & { end?: Ending }} message */
  hear({ screen, own, end }) {
    this.silentBeats = 0;
    if (end) this.setTrouble(end);
    if (!screen || !own) return;
    this.state = { screen, own };
    this.number = Math.max(this.number, own.seen);
    this.unconfirmed = this.unconfirmed.filter(({ number }) => number > own.seen);
    this.setTrouble(undefined);
  }

  /** @param {Request} request */
  send(request) {
    const message = { ...request, number: ++this.number };
    // A press of the clicker that arrived twice, or late, would do harm.
    if (!("forward" in request || "start" in request)) {
      const [kind] = Object.keys(request);
      this.unconfirmed = [...this.unconfirmed.filter((earlier) => !(kind in earlier)), message];
    }
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
    this.changed();
  }

  get isSending() {
    return this.unconfirmed.some((request) => "answer" in request);
  }
}
