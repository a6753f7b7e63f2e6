export * from "./client-messages.ts";
export * from "./directions.ts";
export * from "./monitoring.ts";
export * from "./secret-lines.ts";
export * from "./server-events.ts";
export * from "./styled-text.ts";
