import { Readable } from "node:stream";
import type { FastifyInstance } from "fastify";
import type { Host } from "../hosting/host.ts";
import { zipFiles } from "./zip-files.ts";

/** An export keeps in memory what is reloaded while it is read, so a reader that has stalled is dropped. */
const STALL_MS = 60_000;

/** The authored world as a zip archive of world files. */
export function serveExport(admin: FastifyInstance, host: Host): void {
  admin.get("/admin/export", { exposeHeadRoute: false }, (_request, reply) => {
    reply.raw.setTimeout(STALL_MS, () => reply.raw.destroy());
    return reply
      .type("application/zip")
      .header("content-disposition", 'attachment; filename="world.zip"')
      .send(Readable.from(zipFiles(host.exportWorld()), { objectMode: false }));
  });
}
