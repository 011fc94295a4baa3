import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";

const [light = "", dark = ""] = readFileSync("app/globals.css", "utf8").split(
  "prefers-color-scheme: dark",
);

function luminance(css: string, token: string): number {
  const hex = new RegExp(`--color-${token}: #(\\w{6});`).exec(css)?.[1] ?? "";
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const channel = parseInt(hex.slice(index * 2, index * 2 + 2), 16) / 255;
    return (
      sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4)
    );
  }, 0);
}

const tones = ["accent", "success", "warning", "danger"];
const grounds = ["canvas", "surface", "sunken", ...tones.map((tone) => `${tone}-soft`)];
const text = [
  ...["ink", "muted", ...tones].flatMap((ink) => grounds.map((ground) => [ink, ground])),
  ["on-accent", "accent"],
  ["on-accent", "accent-hover"],
  ["ink", "free"],
  ["surface", "busy"],
];
const graphics = [
  ["line-strong", "surface"],
  ["line-strong", "canvas"],
  ["busy", "free"],
  ["unknown", "warning-soft"],
];

describe.each([
  ["light", light],
  ["dark", dark],
])("%s colours", (_, css) => {
  const below = (least: number, pairs: string[][]) =>
    pairs.filter((pair) => {
      const levels = pair.map((token) => luminance(css, token) + 0.05);
      return !(Math.max(...levels) / Math.min(...levels) >= least);
    });

  it("give text a contrast of 4.5 to 1", () => expect(below(4.5, text)).toEqual([]));
  it("give controls and kinds of time 3 to 1", () => expect(below(3, graphics)).toEqual([]));
});
