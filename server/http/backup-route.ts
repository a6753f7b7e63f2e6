import type { Readable } from "node:stream";
import type { FastifyInstance, onRequestAsyncHookHandler } from "fastify";

/** A backup keeps in memory what changes while it is read, so a reader that has stalled is dropped. */
const STALL_MS = 60_000;

export function serveBackup(
  app: FastifyInstance,
  adminOnly: onRequestAsyncHookHandler,
  backup: () => Readable,
): void {
  app.get("/admin/backup", { onRequest: adminOnly, exposeHeadRoute: false }, (_request, reply) => {
    const day = new Date().toISOString().slice(0, 10);
    reply.raw.setTimeout(STALL_MS, () => reply.raw.destroy());
    return reply
      .type("application/gzip")
      .header("content-disposition", `attachment; filename="hearthwild-${day}.backup.gz"`)
      .send(backup());
  });
}
