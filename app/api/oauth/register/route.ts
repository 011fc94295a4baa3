export { register as POST } from "@/lib/agent/oauth/endpoints";
