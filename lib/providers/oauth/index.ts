export { GOOGLE_SCOPES, googleOAuth } from "./google";
export { MICROSOFT_SCOPES, microsoftOAuth } from "./microsoft";
export * from "./types";
