import js from "@eslint/js";

export default [
  js.configs.recommended,
  // TypeScript checks the page's names, which its files share.
  { rules: { "no-undef": "off" } },
  {
    files: ["page/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-unused-vars": ["error", { vars: "local" }] },
  },
];
