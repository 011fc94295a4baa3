import { z } from "zod";
import { DeadGrantError, type TokenSource } from "@/lib/providers/access";
import { hasStatus } from "@/lib/providers/calendar/call-error";
import { fetchOnce } from "@/lib/providers/provider-call";
import { MINUTE, SECOND } from "@/lib/time/intervals";

export interface ZoomCredentials {
  accountId: string;
  clientId: string;
  clientSecret: string;
  oauthUrl: string;
  timeoutMs: number;
}

const tokenAnswer = z.object({ access_token: z.string(), expires_in: z.number() });

/** Zoom lets several tokens live at once, so each process keeps its own. */
export function zoomTokens(settings: ZoomCredentials): TokenSource {
  const basic = Buffer.from(`${settings.clientId}:${settings.clientSecret}`).toString("base64");
  const form = { grant_type: "account_credentials", account_id: settings.accountId };
  let current: { token: string; until: number } | undefined;
  return {
    async accessToken(refused) {
      if (current && current.token !== refused && Date.now() < current.until) return current.token;
      const headers = { authorization: `Basic ${basic}` };
      const request = { method: "POST", headers, body: new URLSearchParams(form) };
      try {
        const url = `${settings.oauthUrl}/oauth/token`;
        const response = await fetchOnce(url, request, settings.timeoutMs);
        const { access_token, expires_in } = tokenAnswer.parse(await response.json());
        current = { token: access_token, until: Date.now() + expires_in * SECOND - MINUTE };
        return access_token;
      } catch (error) {
        throw hasStatus(error, 400, 401) ? new DeadGrantError() : error;
      }
    },
  };
}
