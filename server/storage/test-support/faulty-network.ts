import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { onTestFinished } from "vitest";

/** A relay to a test's database, which can fail in the ways that a network does. */
export async function faultyNetwork(
  databaseUrl: string,
  atEnd: (close: () => void) => void = onTestFinished,
) {
  const target = new URL(databaseUrl);
  const links: { near: Socket; far: Socket }[] = [];
  let down = false;

  const server = createServer((near) => {
    if (down) return void near.destroy();
    const far = connect(Number(target.port || 5432), target.hostname);
    near.on("error", () => {}).setNoDelay();
    far.on("error", () => near.destroy()).setNoDelay();
    near.pipe(far).pipe(near);
    links.push({ near, far });
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  const cut = () => {
    for (const { near, far } of links.splice(0)) for (const end of [near, far]) end.destroy();
  };
  atEnd(() => {
    cut();
    server.close();
  });
  const url = new URL(databaseUrl);
  url.host = `127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url: url.href,
    goDown() {
      down = true;
      cut();
    },
    comeBack() {
      down = false;
    },
    /** The next statement runs, but the connection is cut in place of its answer. */
    loseNextAnswer() {
      for (const { near, far } of links) far.unpipe(near).once("data", cut).resume();
    },
    /** Cuts the connection as a commit is sent: before it arrives, or in place of its answer. */
    cutNextCommit(when: "before" | "after") {
      return new Promise<void>((resolve) => {
        const end = () => {
          cut();
          resolve();
        };
        for (const { near, far } of links) {
          near.prependListener("data", (bytes) => {
            // By its rows, since the statement itself is prepared once.
            if (!bytes.includes('"onDemand":')) return;
            if (when === "before") end();
            else far.unpipe(near).once("data", end).resume();
          });
        }
      });
    },
    /** Open connections go silent, and PostgreSQL is never told that they have ended. */
    freeze() {
      for (const { near, far } of links) {
        near.unpipe(far);
        far.unpipe(near).resume();
      }
    },
  };
}
