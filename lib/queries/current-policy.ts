import { db } from "@/lib/db/client";
import { type Policy, policySchema } from "@/lib/meeting/policy";

export async function currentPolicy(): Promise<Policy> {
  const organization = await db().organization.findFirst({ select: { policy: true } });
  return policySchema.parse(organization?.policy ?? {});
}
