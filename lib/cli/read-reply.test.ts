import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { removeFolder, scratchFolder } from "@/e2e/support/database";

const context = {
  receivedAt: "2027-03-11T15:00:00Z",
  participantZone: "America/New_York",
  organizerZone: "Europe/London",
  from: "2027-03-15",
  to: "2027-03-19",
  durationMinutes: 60,
};

it("answers text, a raw mail and a bad line each with one line", () => {
  const folder = scratchFolder();
  onTestFinished(() => removeFolder(folder));
  const file = join(folder, "reply.eml");
  writeFileSync(file, "From: ana@client.test\r\n\r\nFriday at 9.\r\n\r\n> Monday at 3?\r\n");
  const lines = [
    { context, text: "Tuesday 2-4 works. Make it 2 hours." },
    { context: { ...context, participantZone: "Mars/Olympus" }, text: "Yes" },
    { context, file },
  ];
  const { stdout, status } = spawnSync(process.execPath, ["bin/parley.mjs", "read-reply"], {
    input: lines.map((line) => JSON.stringify(line)).join("\n"),
    env: { ...process.env, TZ: "Pacific/Chatham" },
    encoding: "utf8",
  });

  const answers = stdout.trim().split("\n");
  expect(answers.map((line) => JSON.parse(line))).toMatchObject([
    { free: [["2027-03-16T18:00:00Z", "2027-03-16T20:00:00Z"]], ignoredRequests: true },
    { error: expect.stringContaining("not an IANA time zone") },
    { free: [["2027-03-19T13:00:00Z", "2027-03-19T14:00:00Z"]], newText: "Friday at 9." },
  ]);
  expect(status).toBe(1);
}, 60_000);
