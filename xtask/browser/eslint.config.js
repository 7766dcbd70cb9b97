import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["crates/explain/page/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["crates/judge/drivers/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: ["xtask/browser/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
