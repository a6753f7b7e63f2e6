import { onTestFinished } from "vitest";
import { runHost } from "../../hosting/host.ts";
import { startTown } from "../../staff/moderation/test-support/town.ts";
import { serveApp, TOKEN } from "./serve-app.ts";

/** The real app in front of a real host, whose world is in memory. */
export async function serveTown() {
  const town = await startTown();
  const host = await runHost(town.game.running.open);
  onTestFinished(() => host.stop());
  const served = await serveApp({}, host);
  const get = (path: string) =>
    fetch(served.url + path, { headers: { authorization: `Bearer ${TOKEN}` } });
  return { ...town, ...served, host, get };
}
