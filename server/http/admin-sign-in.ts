import type { FastifyInstance } from "fastify";
import type { Host } from "../hosting/host.ts";
import { tokenOf } from "./guard.ts";
import { addSignInRoute } from "./sign-in-route.ts";

/** Lets moderators in by a character's name and password, so that they need not hold the admin token. */
export function serveSignIn(app: FastifyInstance, host: Host): void {
  addSignInRoute(app, host, "/admin/sign-in", (attempt, password) =>
    host.signIns.begin(attempt, password),
  );
  app.post("/admin/sign-out", (request, reply) => {
    host.signIns.end(tokenOf(request) ?? "");
    return reply.code(204).send();
  });
}
