import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { freePort } from "@/lib/db/embedded/processes";
import { packageRoot } from "@/lib/package-root";
import { removeFolder, scratchFolder } from "./support/database";
import { pressOn } from "./support/keyboard";
import { ANA, compose, openMailedLink, runMainJob } from "./support/main-job";
import { type SmtpCatcher, startSmtp } from "./support/smtp";
import { type Started, startUntilLink } from "./support/start-command";

let folder: string;
let smtp: SmtpCatcher;
let parley: Started | undefined;

test.beforeAll(async () => {
  folder = scratchFolder();
  smtp = await startSmtp();
  const env = { ...smtp.env, PORT: `${await freePort()}`, TZ: "Pacific/Chatham" };
  parley = await startUntilLink(join(packageRoot(), "dist/cli/parley.mjs"), folder, env);
});

test.afterAll(async ({ browser }) => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  parley?.child.kill();
  await parley?.exitCode;
  await smtp.stop();
  removeFolder(folder);
});

test("from a first start, one meeting ends verified and another in an exception", async ({
  browser,
}) => {
  const olga = await runMainJob({ browser, smtp, firstAdminLink: parley!.link });

  await compose(olga, "Follow-up", [ANA]);
  await pressOn(olga.getByRole("link", { name: /^Needs you/ }).first());
  const phone = await openMailedLink(browser, smtp, ANA, "Follow-up");
  await phone.getByText("I will not take part").tap();
  await phone.getByRole("button", { name: "Decline the meeting" }).tap();

  const exception = olga.getByRole("region", { name: "Follow-up: Blocked" });
  await expect(exception).toContainText(/Ana Ruiz.* declined/);
  await expect(exception.getByRole("button", { name: /optional/i })).toBeVisible();
});
