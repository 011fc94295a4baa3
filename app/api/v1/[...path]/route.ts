import { handleRest } from "@/lib/agent/rest";

export {
  handleRest as GET,
  handleRest as POST,
  handleRest as PUT,
  handleRest as PATCH,
  handleRest as DELETE,
};
