import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    // The page's scripts share one scope, and tsc checks their names across files.
    files: ["crates/explain/page/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off" },
  },
  { files: ["crates/judge/drivers/*.js"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: ["xtask/browser/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
