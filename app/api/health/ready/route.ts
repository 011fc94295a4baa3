import { missingKeys } from "@/lib/keys/records";
import { probe } from "../probe";

export const dynamic = "force-dynamic";

/** Ready means that the database answers and that this machine has every key that it needs. */
export function GET(): Promise<Response> {
  return probe("ready", async () => (await missingKeys()).length === 0);
}
