import { db, type Tx } from "@/lib/db/client";
import { type Policy, policySchema } from "@/lib/meeting/policy";

export async function currentPolicy(tx: Tx = db()): Promise<Policy> {
  const organization = await tx.organization.findFirst({ select: { policy: true } });
  return policySchema.parse(organization?.policy ?? {});
}
