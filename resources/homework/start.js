import { LessonView } from "./lesson.js";

/** @returns {Promise<import("./tables.js").Homework>} */
function unpackTables() {
  const packed = atob(document.getElementById("tables")?.textContent ?? "");
  const bytes = new Blob([Uint8Array.from(packed, (sign) => sign.charCodeAt(0))]);
  return new Response(bytes.stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

// If this fails, the page keeps the sentence that says what to do.
unpackTables().then((homework) => new LessonView(homework));
