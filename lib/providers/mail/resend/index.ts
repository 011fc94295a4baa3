export type { ResendSettings } from "./api";
export { resendTransport } from "./transport";
