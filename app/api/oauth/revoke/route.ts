export { revoke as POST } from "@/lib/agent/oauth/endpoints";
