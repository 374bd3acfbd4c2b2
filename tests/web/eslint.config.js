// Paths are from the project's root, where `npm run lint` starts ESLint.
import js from "@eslint/js";
import globals from "globals";

const serviceWorker = "resources/packaging/browser/page/isolator.js";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "max-len": ["error", { code: 100, ignoreStrings: true, ignoreRegExpLiterals: true }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["resources/**/*.js"],
    ignores: [serviceWorker],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "Users' text must stay text. Build elements, and set textContent.",
        })),
      ],
    },
  },
  {
    files: [serviceWorker],
    languageOptions: { sourceType: "script", globals: globals.serviceworker },
  },
  {
    files: ["resources/drivers/**/*.cjs"],
    languageOptions: { globals: globals.node },
  },
  {
    // The tests run in Node.js, and hand some of their functions to the page.
    files: ["tests/web/**/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
