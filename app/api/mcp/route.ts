import { handleMcp } from "@/lib/agent/mcp";

export { handleMcp as GET, handleMcp as POST, handleMcp as DELETE };
