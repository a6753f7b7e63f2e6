export { post } from "./post-module.ts";
export { PostLimits } from "./writing/limits.ts";
