import type { Logger } from "pino";
import { createLogger } from "../../serving/running/logger.ts";

/** For the commands that run no world, and so have no --log-level. */
export const toolLog: Logger = createLogger("warn");
