import next from "eslint-config-next/core-web-vitals";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

const PURE = ["time", "slots", "replies", "meeting", "ics", "addresses"];
const TESTS = ["**/*.test.{ts,tsx}", "**/*contract.ts", "**/{cases,testing}/**"];

const vendorSdks = {
  regex:
    "^(googleapis|google-auth-library|@microsoft|@slack|resend|nodemailer|imapflow|ai|@ai-sdk)(/|$)",
  message: "Only lib/providers talks to a vendor's SDK.",
};
const upward = (...folders) => ({
  regex: `^(@/(lib/)?|(\\.\\./)+(lib/)?)(${folders.join("|")})(/|$)`,
  message:
    "Imports point down: app, then agent and jobs, then commands and queries, then pure code.",
});
const only = (allowed, message) => ({ regex: `^@/(?!lib/(${allowed.join("|")})(/|$))`, message });
const inputOutput = {
  regex: "^(node:(fs|net|tls|dns|https?|child_process)|pg|@prisma|next|undici|pino)(/|$)",
  message: "Pure code does no input or output.",
};

const testCode = { regex: "^@/(e2e|bench|scripts)/", message: "The product needs no test code." };
const screens = { regex: "^@/(app|components)/", message: "lib does not import the screens." };
const library = [testCode, screens];

/** A later entry replaces an earlier one for the same file, so each lists all that applies. */
const forbid = (files, patterns) => ({
  files,
  ignores: TESTS,
  rules: { "no-restricted-imports": ["error", { patterns }] },
});

export default defineConfig(
  globalIgnores([".next*/", "dist*/", "data/", "lib/db/generated/", "next-env.d.ts"]),
  globalIgnores(["test-results/", "playwright-report/", "bench/out/"]),
  // React's rules are the slow ones, and mean nothing outside the screens.
  { files: ["{app,components}/**/*.{ts,tsx}"], extends: [next] },
  typescript.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "smart"],
      "@typescript-eslint/no-unused-vars": [
        "error",
        { argsIgnorePattern: "^_", ignoreRestSiblings: true },
      ],
    },
  },
  forbid(["{app,components}/**/*.{ts,tsx}"], [vendorSdks, testCode]),
  forbid(["lib/**"], [vendorSdks, ...library]),
  forbid(["lib/{agent,jobs,auth}/**"], [vendorSdks, ...library, upward("cli")]),
  forbid(["lib/{commands,queries}/**"], [vendorSdks, ...library, upward("cli", "agent", "jobs")]),
  forbid(["lib/providers/**"], [...library, upward("cli", "agent", "jobs", "commands", "queries")]),
  forbid(
    ["lib/{db,keys}/**"],
    [vendorSdks, ...library, upward("cli", "agent", "jobs", "commands", "queries", "providers")],
  ),
  forbid(
    [`lib/{${PURE.join()}}/**`],
    [
      vendorSdks,
      inputOutput,
      { ...only(PURE, "Pure code imports only pure code."), allowTypeImports: true },
      upward("db", "keys", "cli", "agent", "jobs", "commands", "queries", "auth"),
    ],
  ),
);
