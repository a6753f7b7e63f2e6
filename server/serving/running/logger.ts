import { type Logger, pino, stdSerializers } from "pino";

const SECRETS = ["password", "passwordHash", "token", "authorization", "databaseUrl"];

/** Libraries hang queries, rows and request bytes on their errors, so only these fields are kept. */
function serializeError(error: unknown): unknown {
  if (!(error instanceof Error)) return error;
  const { type, message, code, stack } = stdSerializers.err(error);
  return { type, message, code, stack };
}

/** JSON lines, written at once so that a crash loses none. */
export function createLogger(
  level: string,
  destination: { write(line: string): void } = process.stderr,
): Logger {
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: serializeError, error: serializeError },
      redact: SECRETS.flatMap((name) => [name, `*.${name}`]),
    },
    destination,
  );
}
