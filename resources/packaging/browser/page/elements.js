/** @param {string} id that of an element of index.html */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * Hands Qt a key or clipboard event, which it passes to the window that has the focus.
 * @param {Event} event must bubble, since Qt's releases listen on different elements
 * @returns {boolean} whether Qt has used it
 */
export function sendToQt(event) {
  const screen = element("screen");
  // Qt 6.4 has one canvas. Later releases have one for each window, in a shadow root.
  const root = [screen, ...screen.children].find((each) => each.shadowRoot)?.shadowRoot ?? screen;
  root.querySelector("canvas")?.dispatchEvent(event);
  return event.defaultPrevented;
}

/** The options of an event that travels as one of the browser's own does. */
export const likeNative = { bubbles: true, cancelable: true, composed: true };
