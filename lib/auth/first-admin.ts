import { run } from "@/lib/commands/run";
import { issueFirstAdminLink } from "@/lib/commands/sign-in/first-admin";
import { config } from "@/lib/config";
import { OPERATOR } from "@/lib/meeting/actor";

/** A one-time link to the page that creates the first admin, or null once there is one. */
export async function firstAdminLink(): Promise<string | null> {
  const token = await run(OPERATOR, issueFirstAdminLink, {});
  return token && `${config().PARLEY_URL}/sign-in/first-admin/${token}`;
}
