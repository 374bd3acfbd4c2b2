/** @import { Album, CodePanel, Panel, PicturePanel } from "./tables.js" */
import { make } from "./elements.js";

/**
 * As an image, a drawing can neither run a script nor fetch anything.
 * @param {Album} album
 * @param {PicturePanel} panel
 */
function panelImages(album, panel) {
  let index = 0;
  const svg = album.pictures[panel.picture].map((step) => album.pieces[(index += step)]).join("");
  const [width, height] = panel.size;
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  const image = make("img", { src, alt: panel.spoken, width, height, decoding: "sync" });
  const [from, to] = panel.spare ?? [];
  if (from === undefined || to === undefined) return [image];
  const foot = make("img", { src, alt: "", class: "foot", decoding: "sync" });
  image.style.aspectRatio = `${width} / ${from}`;
  foot.style.aspectRatio = `${width} / ${height - to}`;
  return [image, foot];
}

/**
 * A long line wraps under its own start.
 * @param {CodePanel} panel
 */
function codeView({ code }) {
  const lines = code.map(([text, isLit, number, values]) =>
    make(
      "li",
      { ...(isLit && { "aria-current": "step" }), ...(number > 0 && { "data-line": number }) },
      make("span", { class: "indent" }, text.slice(0, text.length - text.trimStart().length)),
      make("span", { class: "line" }, make("code", {}, text.trimStart()), values && make("i", {}, values)),
    ),
  );
  return make("ol", { class: "code" }, ...lines);
}

/**
 * On a desktop the panels stand as in the program's window. On a phone they stand in a column,
 * and their headings are text, which can wrap.
 * @param {Album} album
 * @param {Panel[]} panels
 */
export function panelsView(album, panels) {
  const figures = panels.map((panel) => {
    const body = "code" in panel ? [codeView(panel)] : panelImages(album, panel);
    const figure = make("figure", {}, ...body);
    if (panel.place) {
      const [left, top, width, height] = panel.place.map((share) => `${100 * share}%`);
      Object.assign(figure.style, { left, top, width, height });
    } else {
      const title = make("b", {}, panel.title);
      figure.prepend(make("figcaption", {}, title, " ", make("span", {}, panel.summary)));
    }
    const legend = (panel.legend ?? []).map((entry) => make("span", {}, entry));
    if (legend.length > 0) figure.append(make("p", { class: "legend" }, ...legend));
    return figure;
  });
  const view = make("div", { class: "panels" }, ...figures);
  const [first] = panels;
  if (first?.place && "size" in first) {
    const shape = first.size[0] / first.place[2] / (first.size[1] / first.place[3]);
    view.classList.add("placed");
    view.style.setProperty("--shape", `${shape}`);
  }
  return view;
}
