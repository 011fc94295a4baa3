import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { breakingChanges, type Interface } from "./breaking-changes";
import { referencePages } from "./pages";
import { currentInterface, promisedInterface } from "./snapshots";

it("keeps the tools, routes and reason codes that were promised", () => {
  expect(breakingChanges(promisedInterface(), currentInterface())).toEqual([]);
});

it("has current reference pages", async () => {
  for (const { path, text } of await referencePages()) {
    expect(readFileSync(path, "utf8"), "Run npm run docs:reference.").toBe(text);
  }
});

describe("the check for breaking changes", () => {
  const promised = promisedInterface();
  const tool = `tools/${promised.tools.findIndex(({ name }) => name === "draft_meeting")}`;
  const input = `${tool}/inputSchema/properties`;
  const output = `${tool}/outputSchema`;
  const list = "openapi/paths/~api~v1~meetings/get";
  const post = "openapi/paths/~api~v1~meetings/post";

  /** The interface with one value set or removed. In the path, `~` is a slash within a key. */
  function edited(path: string, value: unknown): Interface {
    const copy = structuredClone(promised);
    const keys = path.split("/").map((key) => key.replaceAll("~", "/"));
    const last = keys.pop() ?? "";
    const parent = keys.reduce((node, key) => Reflect.get(node, key), copy as object);
    if (value === undefined) Reflect.deleteProperty(parent, last);
    else Reflect.set(parent, last, value);
    return copy;
  }

  it.each([
    [`${tool}/name`, "create_meeting", "tool draft_meeting is gone"],
    [`${tool}/_meta/parley~contract/scope`, "write", "scope has changed"],
    [`${input}/note`, undefined, "input.note is gone"],
    [`${input}/note/maxLength`, 100, "input.note has a tighter maxLength"],
    [`${input}/durationMinutes/type`, "string", "input.durationMinutes has changed its type"],
    [`${input}/type/enum`, ["demo"], "input.type has lost the value intro_call"],
    [`${input}/video/default`, "zoom", "input.video's default has changed"],
    [`${input}/participants/items/required`, ["email", "name"], "[].name is now required"],
    [`${output}/required`, ["phase"], "output.meetingId is now optional"],
    [`${output}/properties/version`, { type: ["integer", "null"] }, "version has changed its type"],
    [`${output}/properties/progress/properties/waiting`, undefined, "progress.waiting is gone"],
    [list, undefined, "GET /api/v1/meetings is gone"],
    [`${list}/parameters/0/required`, true, "query.phase is now required"],
    [`${post}/responses/201`, undefined, "POST /api/v1/meetings 201 is gone"],
    [`${post}/requestBody/content/application~json/schema/properties/to`, undefined, "to is gone"],
    ["openapi/components/schemas/Failure/properties/error/properties/code", undefined, "is gone"],
    ["reasons/unknown_field", undefined, "reason code unknown_field is gone"],
    ["reasons/unknown_field", 400, "status has changed"],
  ])("fails on %s", (path, value, fault) => {
    expect(breakingChanges(promised, edited(path, value)).join("\n")).toContain(fault);
  });

  it.each([
    [`tools/${promised.tools.length}`, { ...promised.tools[0], name: "new_tool" }],
    [`${tool}/description`, "Other words."],
    [`${input}/colour`, { type: "string" }],
    [`${input}/note/maxLength`, 5000],
    [`${input}/video/enum`, ["none", "meet", "teams", "zoom", "webex"]],
    [`${tool}/inputSchema/required`, []],
    [`${output}/properties/colour`, { type: "string" }],
    ["openapi/paths/~api~v1~new", {}],
    ["reasons/new_code", 409],
  ])("passes %s", (path, value) => {
    expect(breakingChanges(promised, edited(path, value))).toEqual([]);
  });
});
