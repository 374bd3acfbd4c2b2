/**
 * Strings among the children become text, never markup. Empty ones are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string | false | undefined)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  refill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {(Node | string | false | undefined)[]} children
 */
export function refill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => (child ? [child] : [])));
}

/**
 * @param {string} text
 * @param {string} classes
 * @param {() => void} action
 */
export function button(text, classes, action) {
  const element = make("button", { type: "button", class: classes }, text);
  element.addEventListener("click", action);
  return element;
}

/**
 * Puts the values in place of %1, %2…
 * @param {string} text
 * @param {(string | number)[]} values
 */
export function filled(text, ...values) {
  return text.replace(/%(\d)/g, (place, number) => `${values[number - 1] ?? place}`);
}

/**
 * A form with one button. It shows why an entry cannot be taken, which costs no try.
 * @param {(Node | false | undefined)[]} fields
 * @param {string} submit the button's text
 * @param {() => string | void} take returns the refusal, if there is one
 */
export function entryForm(fields, submit, take) {
  const refusal = make("p", { class: "refusal", role: "alert" });
  const send = make("button", { class: "strong send" }, submit);
  const form = make("form", { class: "entry", novalidate: "" }, ...fields, send, refusal);
  form.addEventListener("input", () => refill(refusal));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    refill(refusal, take() || "");
  });
  return form;
}

/**
 * @param {string} label
 * @param {Record<string, string | number>} attributes
 */
export function textField(label, attributes) {
  const input = make("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    ...attributes,
  });
  return { input, field: make("label", { class: "field" }, make("span", {}, label), input) };
}

/**
 * Radio buttons or check boxes that look like buttons.
 * @param {"radio" | "checkbox"} type
 * @param {string} legend
 * @param {string} classes
 * @param {(Node | string)[][]} labels
 */
export function optionGroup(type, legend, classes, labels) {
  const inputs = labels.map(() => make("input", { type, name: "option" }));
  const options = labels.map((label, index) =>
    make("label", { class: "option" }, inputs[index], make("span", {}, ...label)),
  );
  const group = make(
    "fieldset",
    {},
    make("legend", {}, legend),
    make("div", { class: classes }, ...options),
  );
  return { inputs, group };
}

/**
 * @param {HTMLInputElement} input
 * @param {[string, string][]} keys
 * @param {{ rubOut: string }} words
 */
export function keypad(input, keys, words) {
  const pegs = keys.map(([symbol, color]) => {
    const peg = button(symbol, "peg", () => (input.value += symbol));
    peg.style.background = color;
    return peg;
  });
  const rubOut = button("⌫", "rub", () => (input.value = input.value.slice(0, -1)));
  rubOut.setAttribute("aria-label", words.rubOut);
  return make("div", { class: "keypad" }, ...pegs, rubOut);
}
