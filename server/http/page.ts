import { existsSync } from "node:fs";
import { join } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply } from "fastify";
import { ADMIN_PAGE_HEADERS } from "./security-headers.ts";

export async function servePage(app: FastifyInstance, pageDir: string): Promise<void> {
  await app.register(fastifyStatic, {
    root: pageDir,
    // With no wildcard, an app that the game is mounted in can tell which paths are not the game's.
    serve: false,
    preCompressed: true,
    setHeaders: (response) => response.setHeader("vary", "accept-encoding"),
  });

  const sendPage = (reply: FastifyReply, file: string): FastifyReply =>
    existsSync(join(pageDir, file))
      ? reply.sendFile(file)
      : reply.code(503).send("This page is not built yet. Run `npm run build`.\n");

  // The page holds no data. It asks for the token or a password, and fetches with a token.
  app.get("/admin", { helmet: ADMIN_PAGE_HEADERS }, (_request, reply) =>
    sendPage(reply, "admin.html"),
  );
  app.get("/admin/", (_request, reply) => reply.redirect("../admin"));
  app.get("/build", (_request, reply) => sendPage(reply, "build.html"));
  app.get("/build/", (_request, reply) => reply.redirect("../build"));
  app.get("/favicon.svg", (_request, reply) => reply.sendFile("favicon.svg"));
  // The build puts a hash of each asset's content in its name, so a cached one is never stale.
  app.get<{ Params: { file: string } }>("/assets/:file", (request, reply) =>
    reply.sendFile(request.params.file, join(pageDir, "assets"), { maxAge: "1y", immutable: true }),
  );
}
