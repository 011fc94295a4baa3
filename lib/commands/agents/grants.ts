import { z } from "zod";
import { subjects } from "@/lib/audit/subjects";
import { command } from "@/lib/commands/command";
import { personIdOf } from "@/lib/meeting/actor";
import { SCOPES } from "@/lib/meeting/authority";
import { idSchema } from "@/lib/meeting/intent";
import { DAY, MINUTE } from "@/lib/time/intervals";
import { DEFAULT_TOKEN_DAYS, endToken, storeToken, tokenNameSchema } from "./tokens";

export const CODE_LIFE = 10 * MINUTE;

/** A member's consent. The token lasts only as long as its code until the client collects it. */
export const grantAccess = command({
  name: "oauth.grant",
  permission: "manage_self",
  input: z.strictObject({
    name: tokenNameSchema,
    scopes: z.array(z.enum(SCOPES)),
    grant: z.strictObject({
      clientHash: z.string(),
      audience: z.string(),
      redirectUri: z.string(),
      codeHash: z.string(),
      codeChallenge: z.string(),
    }),
  }),
  async apply(context, { name, scopes, grant }): Promise<void> {
    const memberId = personIdOf(context.actor) ?? "";
    const expiresAt = context.now + CODE_LIFE;
    const { tokenId } = await storeToken(context, { memberId, name, scopes, expiresAt });
    await context.tx.oAuthGrant.create({ data: { tokenId, ...grant } });
  },
});

export const activateGrant = command({
  name: "oauth.activate",
  permission: "operate",
  input: z.strictObject({ tokenId: idSchema }),
  async apply({ tx, now, log }, { tokenId }): Promise<void> {
    const expiresAt = now + DEFAULT_TOKEN_DAYS * DAY;
    const { memberId } = await tx.agentToken.update({
      where: { id: tokenId },
      data: { expiresAt: new Date(expiresAt) },
    });
    log(subjects.token(tokenId), "oauth_code_redeemed", { tokenId, expiresAt }, memberId);
  },
});

export const endGrant = command({
  name: "oauth.end",
  permission: "operate",
  input: z.strictObject({
    tokenId: idSchema,
    reason: z.enum(["code_reused", "refresh_token_reused", "by_client"]),
  }),
  apply: (context, { tokenId, reason }) => endToken(context, tokenId, reason),
});
