export { issueToken as POST } from "@/lib/agent/oauth/endpoints";
