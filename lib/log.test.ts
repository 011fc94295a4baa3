import { expect, test } from "vitest";
import { safeError } from "./log";

test("an error is logged with its codes and place, and nothing that it quotes", () => {
  const cause = { originalCode: "23505", originalMessage: "Key (email)=(ada@example.com) exists" };
  const error = Object.assign(new TypeError("Bad:\n    at ada@example.com:1:1"), {
    code: "P2002",
    detail: "ada@example.com",
    meta: { driverAdapterError: new Error("ada@example.com", { cause }) },
  });
  const logged = safeError(error);
  expect(logged).toMatchObject({ type: "TypeError", code: "P2002" });
  expect(logged.cause?.cause?.code).toBe("23505");
  expect(logged.frames?.[0]).toContain("log.test.ts");
  expect(JSON.stringify([logged, safeError("ada@example.com")])).not.toContain("ada@");
});
