import type { FastifyInstance } from "fastify";
import { findCall } from "../editor/calls.ts";
import type { Host } from "../hosting/host.ts";
import { visitOf } from "./guard.ts";
import { sendRefusal } from "./send-refusal.ts";
import { addSignInRoute } from "./sign-in-route.ts";

const LARGEST_CALL = 4 * 1024 * 1024;

/** The routes behind `/build`. The token travels in a header and never in a cookie, so no other site can make a browser send it. */
export function serveEditor(app: FastifyInstance, host: Host): void {
  addSignInRoute(app, host, "/build/sign-in", (attempt, password) =>
    host.editor.signIn(attempt, password),
  );
  app.post("/build/sign-out", (request, reply) =>
    host.editor.signOut(visitOf(request)).then(
      () => reply.code(204).send(),
      (error: unknown) => sendRefusal(reply, error),
    ),
  );

  app.register(async (calls) => {
    // The desk parses it, when the builder's turn has come.
    calls.addContentTypeParser("application/json", { parseAs: "string" }, (_request, body, done) =>
      done(null, body),
    );
    calls.post<{ Params: { call: string }; Body: string | undefined }>(
      "/build/api/:call",
      { bodyLimit: LARGEST_CALL },
      async (request, reply) => {
        const call = findCall(request.params.call);
        if (!call) return reply.callNotFound();
        return host.editor.answer(visitOf(request), call, request.body ?? "").then(
          (answer) => reply.type("application/json").send(answer),
          (refusal: unknown) => sendRefusal(reply, refusal),
        );
      },
    );
  });
}
