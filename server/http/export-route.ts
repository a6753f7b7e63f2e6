import type { FastifyInstance } from "fastify";
import { strToU8, zipSync } from "fflate";
import type { Host } from "../hosting/host.ts";

/** The authored world as a zip archive of world files. */
export function serveExport(admin: FastifyInstance, host: Host): void {
  admin.get("/admin/export", (_request, reply) => {
    const files = host.exportWorld().map(({ file, text }) => [file, strToU8(text)] as const);
    return reply
      .type("application/zip")
      .header("content-disposition", 'attachment; filename="world.zip"')
      .send(Buffer.from(zipSync(Object.fromEntries(files))));
  });
}
