// Playwright's global set-up: the build must not count against the first test's time.
export { ensureBuilt as default } from "./app";
