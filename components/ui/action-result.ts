import type { ActionResult } from "@/lib/auth/action-result";

export type { ActionResult };

export type FormAction = (previous: ActionResult | null, form: FormData) => Promise<ActionResult>;
