import { expect, test } from "vitest";
import { fuzz } from "./fuzz";
import { PARSERS } from "./parsers";

test.each(PARSERS)("mangled input neither crashes nor hangs the $name parser", async (parser) => {
  const { crashes, refused } = await fuzz(parser, 150, 1);
  expect(crashes).toEqual([]);
  expect(refused).toBeLessThan(150);
});

test("a parser that throws anything but its refusal is caught", async () => {
  const { crashes } = await fuzz({ name: "url", samples: ["a%20b"], parse: decodeURI }, 150, 1);
  expect(crashes[0].error).toContain("URIError");
});
