/** @param {string} id that of an element of index.html */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** The one that Qt makes, once the program has started. */
export function canvas() {
  return /** @type {HTMLCanvasElement} */ (element("screen").querySelector("canvas"));
}
