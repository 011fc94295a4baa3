import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readReply } from "../read-reply";
import { judge, loadCases, tunedCases } from "./corpus";

describe("the model-labelled replies", () => {
  const verdicts = tunedCases().map((entry) => ({
    text: entry.text,
    ...judge(entry),
  }));

  test("none yields time that its writer did not offer", () => {
    expect(verdicts.filter(({ invented }) => invented).map(({ text }) => text)).toEqual([]);
  });

  test("at least 97 in 100 are read exactly", () => {
    expect(verdicts.filter(({ right }) => right).length / verdicts.length).toBeGreaterThanOrEqual(
      0.97,
    );
  });
});

test("every example of the conventions is read exactly", () => {
  const wrong = loadCases("conventions.jsonl").filter((entry) => !judge(entry).right);
  expect(wrong.map(({ text }) => text)).toEqual([]);
});

test.each([
  "I can do Tuesday 2-4 or Friday morning.",
  "Monday or Wednesday works for me.",
  "I can't do Tuesday.",
])(
  "small talk around %j changes nothing",
  (core) => {
    const context = {
      receivedAt: Date.parse("2027-03-11T15:00:00Z"),
      participantZone: "America/New_York",
      organizerZone: "Europe/London",
      from: "2027-03-15",
      to: "2027-03-19",
      durationMinutes: 60,
    };
    const gist = (text: string): string => {
      const { outcome, free, ignoredRequests } = readReply(text, context);
      return JSON.stringify([outcome, free, ignoredRequests]);
    };
    const talk = readFileSync(new URL("small-talk.txt", import.meta.url), "utf8")
      .trim()
      .split("\n");
    const padded = talk.flatMap((line) => [`${line} ${core}`, `${core} ${line}`]);
    expect(padded.filter((text) => gist(text) !== gist(core))).toEqual([]);
  },
  60_000,
);
