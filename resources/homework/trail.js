/** @typedef {{ scene: number, step: number }} Place */

/**
 * Adds to what the tab's history knows of this page.
 * @param {"pushState" | "replaceState"} method
 * @param {object} state
 */
export function noteInHistory(method, state) {
  try {
    history[method]({ ...history.state, ...state }, "");
  } catch {
    // Browsers refuse it in some viewers, and when it comes too often. The page goes on without.
  }
}

/**
 * Makes the browser's Back and Forward move through the places that the student has been to.
 * @param {Place} first
 * @param {(place: Place) => void} returnTo
 * @returns {(place: Place) => void} to be called with each further place
 */
export function layTrail(first, returnTo) {
  history.scrollRestoration = "manual";
  noteInHistory("replaceState", { place: first });
  window.addEventListener("popstate", ({ state }) => state?.place && returnTo(state.place));
  return (place) => noteInHistory("pushState", { place });
}
