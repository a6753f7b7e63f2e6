// A storm's newcomers, in a process of their own, so that their work is not timed as the players' wait.
import { once } from "node:events";
import { Drone } from "./swarm.ts";

export type Credentials = { token: string } | { name: string; password: string };

export interface Storm {
  readonly url: string;
  readonly newcomers: readonly Credentials[];
}

async function arrive(url: string, credentials: Credentials): Promise<void> {
  if ("token" in credentials) return void (await Drone.resume(url, credentials.token));
  const drone = await Drone.connect(url);
  for (const line of [credentials.name, credentials.password]) drone.type(line);
  await drone.ready;
}

process.on("disconnect", () => process.exit());
process.send?.("listening");
const [{ url, newcomers }] = (await once(process, "message")) as [Storm];
await Promise.all(newcomers.map((credentials) => arrive(url, credentials)));
process.send?.("arrived");
