import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

const TESTS = ["**/*.test.ts", "**/testing/**", "e2e/**"];
const FOR_ANY_BROWSER = "apps/web/public/check-browser.js";
const NODE_ONLY = ["apps/{cli,server}/**", "packages/sandbox/**", "tools/**"];
// scripts/check-imports.js checks the direction of imports.
const BY_PATH = {
  group: ["**/apps/**", "**/packages/**"],
  message: "Import another workspace by its package name.",
};
const NODE_MODULES = { group: ["node:*"], message: "This code also runs in the browser." };

export default defineConfig(
  { ignores: ["**/dist", "test-results", "playwright-report"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error" } },
  {
    ignores: [FOR_ANY_BROWSER],
    extends: [tseslint.configs.strict],
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  { files: ["**/*.{js,cjs}"], languageOptions: { globals: globals.node } },
  { files: ["**/*.cjs"], rules: { "@typescript-eslint/no-require-imports": "off" } },
  {
    files: [FOR_ANY_BROWSER],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: globals.browser },
  },
  {
    files: ["**/src/**/*.{ts,tsx}"],
    ignores: TESTS,
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  {
    files: ["apps/web/src/**"],
    plugins: { "react-hooks": reactHooks },
    rules: { "react-hooks/rules-of-hooks": "error", "react-hooks/exhaustive-deps": "error" },
  },
  {
    files: ["packages/{rules,bots,scenario}/src/**"],
    ignores: TESTS,
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "Math", property: "random", message: "Use a seeded Random." },
      ],
      "no-restricted-globals": ["error", { name: "Date", message: "Rules and bots have no clock." }],
    },
  },
  {
    files: ["**/*.test.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: 'ExpressionStatement > CallExpression[callee.object.name="fc"]',
          message: "Await fc.assert, or the test passes before its property has been checked.",
        },
      ],
    },
  },
  {
    files: ["*/*/src/**"],
    ignores: TESTS,
    rules: { "no-restricted-imports": ["error", { patterns: [BY_PATH] }] },
  },
  {
    files: ["*/*/src/**"],
    ignores: [...TESTS, ...NODE_ONLY],
    rules: { "no-restricted-imports": ["error", { patterns: [BY_PATH, NODE_MODULES] }] },
  },
);
