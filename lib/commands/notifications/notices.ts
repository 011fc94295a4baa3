import { z } from "zod";
import { subjects } from "@/lib/audit/subjects";
import { command } from "../command";
import { lockOwner } from "../settings/member";

export const chooseNotices = command({
  name: "settings.choose_notices",
  permission: "manage_self",
  input: z.strictObject({ urgentMail: z.boolean(), digest: z.boolean() }),
  async apply(context, choice): Promise<void> {
    const personId = await lockOwner(context);
    await context.tx.member.update({ where: { personId }, data: choice });
    context.log(subjects.person(personId), "notices_chosen", choice, personId);
  },
});
