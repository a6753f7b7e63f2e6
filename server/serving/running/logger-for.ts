import type { Logger } from "pino";
import type { Log } from "../../engine/core/log.ts";
import { createLogger } from "./logger.ts";

/** A program's own logger gets our lines as ours would write them, with the secrets taken out. */
export function loggerFor(choice: Log | string = "silent"): Logger {
  if (typeof choice === "string") return createLogger(choice);
  return createLogger("info", {
    write(line): void {
      const { level, time: _, msg, ...fields } = JSON.parse(line);
      choice[level === "info" || level === "warn" ? (level as "info" | "warn") : "error"](
        fields,
        msg,
      );
    },
  });
}
