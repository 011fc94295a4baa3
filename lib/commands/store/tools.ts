import { randomUUID } from "node:crypto";
import { sha256 } from "@/lib/audit/chain";
import { sign, verify } from "@/lib/keys";
import type { Tools } from "@/lib/meeting/facts";

/** The real keys and randomness. */
export const tools: Tools = { newId: () => randomUUID(), hash: sha256, sign, verify };
