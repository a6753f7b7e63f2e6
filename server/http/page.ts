import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";

const runsFromSource = import.meta.url.endsWith(".ts");

/** dist/client, under the package's root. */
export const PAGE_DIR = fileURLToPath(
  new URL(runsFromSource ? "../../dist/client" : "../../client", import.meta.url),
);

export async function servePage(app: FastifyInstance, pageDir: string): Promise<void> {
  await app.register(fastifyStatic, {
    root: pageDir,
    preCompressed: true,
    setHeaders: (response) => response.setHeader("vary", "accept-encoding"),
  });

  app.get("/", (_request, reply) => {
    if (existsSync(join(pageDir, "index.html"))) return reply.sendFile("index.html");
    return reply.code(503).send("The game page is not built yet. Run `npm run build`.\n");
  });
  // The build puts a hash of each asset's content in its name, so a cached one is never stale.
  app.get<{ Params: { file: string } }>("/assets/:file", (request, reply) =>
    reply.sendFile(request.params.file, join(pageDir, "assets"), { maxAge: "1y", immutable: true }),
  );
}
