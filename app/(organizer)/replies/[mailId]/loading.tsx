// A link's prefetch stops at this boundary, so it never opens the reply.
export { default } from "../../loading";
