export { resourceMetadata as GET } from "@/lib/agent/oauth/metadata";
