/**
 * Texts that outlast the page. A tab can hold a key, which tells the others that it is in use; the
 * browser lets go of it when the tab ends.
 */
export class Shelf {
  /** One host may serve several copies of the program. */
  #prefix = `guesswork:${new URL(".", location.href).pathname}:`;
  /** @type {Set<string | undefined>} */
  #heldAtStart = new Set();
  /** @type {Map<string, (value?: unknown) => void>} */
  #releases = new Map();

  async findHeld() {
    const locks = await navigator.locks.query().catch(() => null);
    this.#heldAtStart = new Set(locks?.held?.map((lock) => lock.name));
  }

  /** @param {string} key */
  read(key) {
    return orElse("", () => localStorage.getItem(this.#prefix + key) ?? "");
  }

  /**
   * @param {string} key
   * @param {string} text
   * @returns {boolean} false if the storage is full or forbidden; the old text then stays
   */
  write(key, text) {
    return orElse(false, () => {
      localStorage.setItem(this.#prefix + key, text);
      return true;
    });
  }

  /** @param {string} key */
  erase(key) {
    orElse(undefined, () => localStorage.removeItem(this.#prefix + key));
  }

  /** @param {string} key */
  hold(key) {
    const released = new Promise((release) => this.#releases.set(key, release));
    navigator.locks.request(this.#prefix + key, { mode: "shared" }, () => released).catch(() => {});
  }

  /** @param {string} key */
  release(key) {
    this.#releases.get(key)?.();
    this.#releases.delete(key);
  }

  /**
   * The keys that begin so, and that no tab held when this one started.
   * @param {string} start
   */
  abandoned(start) {
    return orElse([], () => Object.keys(localStorage))
      .filter((key) => key.startsWith(this.#prefix + start) && !this.#heldAtStart.has(key))
      .map((key) => key.slice(this.#prefix.length));
  }
}

/**
 * Where a browser forbids storage, even naming it throws.
 * @template T
 * @param {T} fallback
 * @param {() => T} use
 */
function orElse(fallback, use) {
  try {
    return use();
  } catch {
    return fallback;
  }
}
