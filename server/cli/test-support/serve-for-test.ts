import { onTestFinished } from "vitest";
import { type ServerOptions, ServerProcess } from "./server-process.ts";

/** A real server that is killed when the test ends. */
export async function serveForTest(options: ServerOptions) {
  const server = await ServerProcess.start(options);
  onTestFinished(() => server.kill());
  return server;
}
