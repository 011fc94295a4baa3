import { startGoogle, type GoogleSandbox } from "./google";
import { startMicrosoft, type MicrosoftSandbox } from "./microsoft";
import { SANDBOX_CLIENT } from "./oidc";
import { startZoom, ZOOM_ACCOUNT, type ZoomSandbox } from "./zoom";

export interface Sandbox {
  google: GoogleSandbox;
  microsoft: MicrosoftSandbox;
  zoom: ZoomSandbox;
  /** The settings that point Parley at the stand-ins. */
  env: Record<string, string>;
  stop(): Promise<void>;
}

export async function startSandbox(): Promise<Sandbox> {
  const [google, microsoft, zoom] = await Promise.all([
    startGoogle(),
    startMicrosoft(),
    startZoom(),
  ]);
  google.calendars.peers.push(microsoft.calendars);
  microsoft.calendars.peers.push(google.calendars);
  return {
    google,
    microsoft,
    zoom,
    env: {
      GOOGLE_CLIENT_ID: SANDBOX_CLIENT.clientId,
      GOOGLE_CLIENT_SECRET: SANDBOX_CLIENT.clientSecret,
      GOOGLE_ISSUER: google.url,
      GOOGLE_API_URL: google.url,
      MICROSOFT_CLIENT_ID: SANDBOX_CLIENT.clientId,
      MICROSOFT_CLIENT_SECRET: SANDBOX_CLIENT.clientSecret,
      MICROSOFT_LOGIN_URL: microsoft.url,
      MICROSOFT_GRAPH_URL: microsoft.url,
      ZOOM_ACCOUNT_ID: ZOOM_ACCOUNT.accountId,
      ZOOM_CLIENT_ID: ZOOM_ACCOUNT.clientId,
      ZOOM_CLIENT_SECRET: ZOOM_ACCOUNT.clientSecret,
      ZOOM_OAUTH_URL: zoom.url,
      ZOOM_API_URL: zoom.url,
    },
    async stop() {
      await Promise.all([google.stop(), microsoft.stop(), zoom.stop()]);
    },
  };
}
