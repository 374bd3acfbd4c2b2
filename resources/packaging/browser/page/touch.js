// Turns fingers and pens into the mouse, which alone can move and close Qt's windows. A tap is a
// click, and a drag a drag. One finger on a text or a list turns the wheel, as do two anywhere.
import { element, likeNative } from "./elements.js";

/**
 * The first finger on the screen.
 * @typedef {object} Finger
 * @property {EventTarget} target the element of Qt's that it came down on
 * @property {PointerEvent} start
 * @property {PointerEvent} last
 * @property {"tap" | "drag" | "scroll"} does
 */

/** How far a finger may slip in a tap, in pixels. */
const slip = 10;
/** Qt scrolls a text by about half of the wheel's pixels. */
const wheelGain = 2;

/**
 * @param {EventTarget} target
 * @param {string} type
 * @param {PointerEvent} at
 * @param {number} buttons
 */
function mouse(target, type, { clientX, clientY, pointerId }, buttons) {
  const button = type === "pointerdown" || type === "pointerup" ? 0 : -1;
  const details = { clientX, clientY, pointerId, pointerType: "mouse", button, buttons };
  target.dispatchEvent(new PointerEvent(type, { ...likeNative, ...details, isPrimary: true }));
}

/** @param {Finger} finger */
function press({ target, start }) {
  mouse(target, "pointerenter", start, 0);
  mouse(target, "pointermove", start, 0);
  mouse(target, "pointerdown", start, 1);
}

/**
 * Takes the events of fingers and pens before Qt can.
 * @param {"pointerdown" | "pointermove" | "pointerup" | "pointercancel"} type
 * @param {(event: PointerEvent) => void} take
 */
function intercept(type, take) {
  /** @param {PointerEvent} event */
  const listener = (event) => {
    if (event.pointerType === "mouse") return;
    event.stopPropagation();
    take(event);
  };
  element("screen").addEventListener(type, listener, { capture: true });
}

/**
 * @param {import("./page.js").Program} program
 * @param {(takesText: boolean) => void} tapping is told of a tap just before the program
 */
export function followTouches(program, tapping) {
  /** @type {Finger | null} */
  let finger = null;
  /** @param {PointerEvent} at the screen begins at the page's corner */
  const describe = (at) => program.describeAt({ x: at.pageX, y: at.pageY });

  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    /** @param {Event} event */
    const keepFromQt = (event) => {
      event.stopPropagation();
      if (event.cancelable) event.preventDefault();
    };
    element("screen").addEventListener(type, keepFromQt, { capture: true, passive: false });
  }
  intercept("pointerdown", (event) => {
    const [target] = event.composedPath();
    if (event.isPrimary) finger = { target, start: event, last: event, does: "tap" };
    else if (finger?.does === "tap") finger.does = "scroll";
  });
  intercept("pointermove", (event) => {
    if (event.pointerId !== finger?.start.pointerId) return;
    const { target, start, last } = finger;
    if (finger.does === "tap") {
      if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < slip) return;
      finger.does = describe(start).scrolls ? "scroll" : "drag";
      if (finger.does === "drag") press(finger);
    }
    if (finger.does === "drag") {
      mouse(target, "pointermove", event, 1);
    } else {
      const { clientX, clientY } = start;
      const deltaY = wheelGain * (last.clientY - event.clientY);
      target.dispatchEvent(new WheelEvent("wheel", { ...likeNative, clientX, clientY, deltaY }));
    }
    finger.last = event;
  });
  /** @param {PointerEvent} event */
  const lift = (event) => {
    if (event.pointerId !== finger?.start.pointerId) return;
    const lifted = finger;
    finger = null;
    const tapped = lifted.does === "tap" && event.type === "pointerup";
    if (tapped) {
      tapping(describe(lifted.start).takesText);
      press(lifted);
    }
    if (tapped || lifted.does === "drag") mouse(lifted.target, "pointerup", lifted.last, 0);
  };
  intercept("pointerup", lift);
  intercept("pointercancel", lift);
}
