import type { FastifyInstance } from "fastify";
import type { Overview } from "hearthwild/protocol";
import { z } from "zod";
import type { Host } from "../hosting/host.ts";
import { serveJobActions } from "./admin-jobs.ts";

const AUDIT_QUERY = z.object({
  before: z.coerce
    .number("must be integer")
    .int("must be integer")
    .min(1, "must be >= 1")
    .optional(),
});

/** What the admin page shows, and does. */
export function serveAdminData(admin: FastifyInstance, host: Host): void {
  serveJobActions(admin, host);
  admin.get("/admin/overview", (): Overview => {
    const { version, uptimeSeconds, sessions, things, frontier, memory } = host.status();
    const health = host.health();
    return {
      title: host.game.title,
      version,
      trouble: health.status === "ok" ? undefined : health.cause,
      uptimeSeconds,
      sessions,
      thingsLoaded: things.loaded,
      frontierRooms: frontier.rooms,
      memoryBytes: memory.rssBytes,
      players: host.monitor.players(),
      jobs: host.jobs.overview(),
      activity: host.monitor.activity,
    };
  });

  admin.get<{ Querystring: z.infer<typeof AUDIT_QUERY> }>(
    "/admin/audit",
    { schema: { querystring: AUDIT_QUERY } },
    (request, reply) => {
      // The read would wait for as long as the database is away.
      const health = host.health();
      if (health.status === "ok") return host.monitor.audit(request.query.before);
      return reply.code(503).send({ code: "unavailable", message: health.cause });
    },
  );
}
