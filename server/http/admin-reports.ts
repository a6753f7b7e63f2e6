import type { FastifyInstance, FastifyReply } from "fastify";
import { z } from "zod";
import type { Host } from "../hosting/host.ts";
import { LONGEST_NOTE } from "../staff/reports/review.ts";
import { actorOf } from "./guard.ts";
import { sendRefusal } from "./send-refusal.ts";
import { refuseIfUnhealthy } from "./unhealthy.ts";
import { ENTRY_NUMBER } from "./zod-schemas.ts";

const QUERY = z.object({
  all: z.stringbool("must be true or false").optional(),
  before: ENTRY_NUMBER.optional(),
});
const PARAMS = z.object({ number: ENTRY_NUMBER });
const CLOSING = z.object(
  {
    note: z
      .string("must be text")
      .trim()
      .min(1, "must say what was done")
      .max(LONGEST_NOTE, `must be ${LONGEST_NOTE} characters at most`)
      // Moderators read it in a terminal too.
      .regex(/^[^\p{Cc}\p{Cs}]*$/u, "must be one line of plain text"),
  },
  "must be JSON with a note",
);

/** Lists, shows and closes players' reports. To a moderator, one about themselves does not exist. */
export function serveReports(app: FastifyInstance, host: Host): void {
  const answer = async (reply: FastifyReply, work: () => Promise<unknown>): Promise<unknown> => {
    if (refuseIfUnhealthy(host, reply)) return reply;
    return work().catch((error: unknown) => sendRefusal(reply, error));
  };

  app.get<{ Querystring: z.infer<typeof QUERY> }>(
    "/admin/reports",
    { schema: { querystring: QUERY } },
    (request, reply) => answer(reply, () => host.reports.list(actorOf(request), request.query)),
  );

  app.get<{ Params: z.infer<typeof PARAMS> }>(
    "/admin/reports/:number",
    { schema: { params: PARAMS } },
    (request, reply) =>
      answer(reply, () => host.reports.read(actorOf(request), request.params.number)),
  );

  app.post<{ Params: z.infer<typeof PARAMS>; Body: z.infer<typeof CLOSING> }>(
    "/admin/reports/:number/close",
    { schema: { params: PARAMS, body: CLOSING } },
    (request, reply) =>
      answer(reply, async () => {
        await host.reports.close(actorOf(request), request.params.number, request.body.note);
        return reply.code(204).send();
      }),
  );
}
