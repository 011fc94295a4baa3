import { z } from "zod";
import { oauthClient, type OAuthSettings } from "./client";
import type { OAuthClient, OAuthPurpose } from "./types";

export const MICROSOFT_SCOPES: Record<OAuthPurpose, readonly string[]> = {
  calendar: ["Calendars.ReadWrite"],
  freebusy: ["Calendars.Read"],
  mailbox: ["Mail.Read", "Mail.Send"],
};

/** The one tenant that holds every personal account. */
export const PERSONAL_TENANT = "9188040d-6c67-4c5b-b112-36a304b66dad";

const idClaims = z.object({
  tid: z.string().min(1),
  oid: z.string().min(1),
  email: z.string().optional(),
  preferred_username: z.string().optional(),
  xms_edov: z.union([z.boolean(), z.stringbool()]).optional(),
});

export function microsoftOAuth(
  settings: OAuthSettings & { loginUrl: string; tenant: string },
): OAuthClient {
  return oauthClient(settings, {
    name: "Microsoft",
    authority: `${settings.loginUrl}/${settings.tenant}/v2.0`,
    identityScopes: ["openid", "profile", "email", "offline_access"],
    scopes: MICROSOFT_SCOPES,
    authorizationParams: { prompt: "select_account" },
    issuers: (issuer, { tid }) => [issuer.replace("{tenantid}", String(tid))],
    identity(claims) {
      const { tid, oid, email, preferred_username, xms_edov = false } = idClaims.parse(claims);
      const personal = tid === PERSONAL_TENANT;
      return {
        subject: `${tid}:${oid}`,
        email: z
          .string()
          .includes("@")
          .toLowerCase()
          .parse(email ?? preferred_username),
        // A tenant's admin can type any address into `email`.
        emailVerified: email !== undefined && (personal || xms_edov),
        personal,
      };
    },
  });
}
