import js from "@eslint/js";
import globals from "globals";

// ui/assets.py defines these ahead of a script.
const FROM_PYTHON = { CANVAS_STYLES: "readonly", PAGE_STYLES: "readonly", PLOTLY_PATH: "readonly" };

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, Plotly: "readonly", ...FROM_PYTHON } },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-eval": "error",
      // Scenes carry users' text, which must only ever be set as text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "createContextualFragment"].map((property) => ({ property })),
      ],
    },
  },
];
