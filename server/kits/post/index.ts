export { MorePostOffices, type PostOffice } from "./mail/offices.ts";
export { post } from "./post-module.ts";
export { PostLimits } from "./writing/limits.ts";
