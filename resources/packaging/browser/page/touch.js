// Turns fingers and pens into the mouse, which alone can move and close Qt's windows. A tap is a
// click, and a drag a drag. One finger on a text or a list turns the wheel, as do two anywhere.
import { canvas, element } from "./elements.js";

/** How far a finger may slip in a tap, in pixels. */
const slip = 10;
/** Qt scrolls a text by about half of the wheel's pixels. */
const wheelGain = 2;

/**
 * @param {string} type
 * @param {PointerEvent} at
 * @param {number} buttons
 */
function mouse(type, { clientX, clientY, pointerId }, buttons) {
  const button = type === "pointerdown" || type === "pointerup" ? 0 : -1;
  const details = { clientX, clientY, pointerId, pointerType: "mouse", button, buttons };
  canvas().dispatchEvent(new PointerEvent(type, details));
}

/** @param {PointerEvent} at */
function press(at) {
  mouse("pointerenter", at, 0);
  mouse("pointermove", at, 0);
  mouse("pointerdown", at, 1);
}

/**
 * @param {import("./page.js").Program} program
 * @param {(takesText: boolean) => void} tapping is told of a tap just before the program
 */
export function followTouches(program, tapping) {
  /** @type {{start: PointerEvent, last: PointerEvent, does: "tap" | "drag" | "scroll"} | null} */
  let finger = null;
  /** @param {PointerEvent} at */
  const describe = (at) => program.describeAt({ x: at.offsetX, y: at.offsetY });
  const screen = element("screen");

  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"]) {
    /** @param {Event} event */
    const keepFromQt = (event) => {
      event.stopPropagation();
      if (event.cancelable) event.preventDefault();
    };
    screen.addEventListener(type, keepFromQt, { capture: true, passive: false });
  }
  screen.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    if (event.isPrimary) finger = { start: event, last: event, does: "tap" };
    else if (finger?.does === "tap") finger.does = "scroll";
  });
  screen.addEventListener("pointermove", (event) => {
    if (event.pointerId !== finger?.start.pointerId) return;
    const { start, last } = finger;
    if (finger.does === "tap") {
      if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < slip) return;
      finger.does = describe(start).scrolls ? "scroll" : "drag";
      if (finger.does === "drag") press(start);
    }
    if (finger.does === "drag") {
      mouse("pointermove", event, 1);
    } else {
      const { clientX, clientY } = start;
      const deltaY = wheelGain * (last.clientY - event.clientY);
      canvas().dispatchEvent(new WheelEvent("wheel", { clientX, clientY, deltaY }));
    }
    finger.last = event;
  });
  /** @param {PointerEvent} event */
  const lift = (event) => {
    if (event.pointerId !== finger?.start.pointerId) return;
    const { start, last, does } = finger;
    finger = null;
    const tapped = does === "tap" && event.type === "pointerup";
    if (tapped) {
      tapping(describe(start).takesText);
      press(start);
    }
    if (tapped || does === "drag") mouse("pointerup", last, 0);
  };
  screen.addEventListener("pointerup", lift);
  screen.addEventListener("pointercancel", lift);
}
