export { serverMetadata as GET } from "@/lib/agent/oauth/metadata";
