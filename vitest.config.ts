import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: { include: ["{lib,components,e2e}/**/*.test.ts"], testTimeout: 30_000 },
});
