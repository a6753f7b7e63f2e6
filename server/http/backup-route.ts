import type { Readable } from "node:stream";
import type { FastifyInstance } from "fastify";
import { SetupError } from "../engine/core/setup-error.ts";

/** A backup keeps in memory what changes while it is read, so a reader that has stalled is dropped. */
const STALL_MS = 60_000;

export function serveBackup(admin: FastifyInstance, backup: () => Readable): void {
  admin.get("/admin/backup", { exposeHeadRoute: false }, (_request, reply) => {
    let bytes: Readable;
    try {
      bytes = backup();
    } catch (error) {
      if (!(error instanceof SetupError)) throw error;
      return reply.code(501).send({ code: "no_backup", message: error.message });
    }
    const day = new Date().toISOString().slice(0, 10);
    reply.raw.setTimeout(STALL_MS, () => reply.raw.destroy());
    return reply
      .type("application/gzip")
      .header("content-disposition", `attachment; filename="hearthwild-${day}.backup.gz"`)
      .send(bytes);
  });
}
