import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { WRONG_TOKENS_PER_MINUTE } from "../hosting/commands/claim.ts";
import type { Admitted } from "../hosting/desk/editor-desk.ts";
import type { Host } from "../hosting/host.ts";
import { type Party, THE_OPERATOR } from "../staff/moderation/audit.ts";
import { addressOf } from "../transports/address.ts";
import { type CallerKind, openTo } from "./access.ts";
import { sendRefusal } from "./send-refusal.ts";
import { refuseIfUnhealthy } from "./unhealthy.ts";

export interface Tokens {
  readonly isAdminToken: (token: string) => boolean;
  readonly isMonitorToken: (token: string) => boolean;
}

const FORBIDDEN = {
  monitor: "The monitor token opens only /status and /metrics.",
  staff: "A sign-in does not open this. It needs the admin token.",
};

const actors = new WeakMap<FastifyRequest, Party>();
const visits = new WeakMap<FastifyRequest, Admitted>();

/** Holds each route that is added after this to the table in `access.ts`. */
export function guardRoutes(app: FastifyInstance, host: Host, tokens: Tokens): void {
  const attempt = app.createRateLimit({ max: WRONG_TOKENS_PER_MINUTE, timeWindow: 60_000 });
  const prefix = app.prefix.replace(/\/$/, "");
  const kindOf = (token: string): Exclude<CallerKind, "anyone" | "builder"> | undefined => {
    if (tokens.isAdminToken(token)) return "operator";
    if (tokens.isMonitorToken(token)) return "monitor";
    return host.signIns.has(token) ? "staff" : undefined;
  };

  app.addHook("onRequest", async (request, reply) => {
    if (request.is404) return;
    const wanted = openTo(request.method, request.routeOptions.url?.slice(prefix.length) ?? "?");
    if (wanted === "anyone") return;
    reply.header("cache-control", "no-store");
    const token = tokenOf(request);
    if (wanted === "builder") {
      if (refuseIfUnhealthy(host, reply)) return reply;
      const visit = { token: token ?? "", address: addressOf(request.ip) };
      return host.editor.admit(visit).then(
        (admitted) => void visits.set(request, admitted),
        (error: unknown) => sendRefusal(reply, error),
      );
    }
    if (token === undefined) return askForToken(reply, wanted);

    // Every attempt is counted first and a right one refunded, so guesses cannot race the count.
    const limit = await attempt(request);
    if (!limit.isAllowed && limit.isExceeded) return askToWait(reply, limit.ttlInSeconds);
    const kind = kindOf(token);
    if (!kind) return askForToken(reply, wanted);
    await attempt(request, { refund: true });

    if (kind === "operator") return void actors.set(request, THE_OPERATOR);
    if (kind === "staff") {
      if (refuseIfUnhealthy(host, reply)) return reply;
      const holder = await host.signIns.holderOf(token);
      if (!holder) return askForToken(reply, wanted);
      actors.set(request, holder);
    }
    if (kind !== wanted)
      return reply.code(403).send({ code: "forbidden", message: FORBIDDEN[kind] });
  });
}

/** Whose acts a request's are: a moderator's, or THE_OPERATOR's. */
export function actorOf(request: FastifyRequest): Party {
  const actor = actors.get(request);
  if (!actor) throw new Error("Only a route for staff or the operator has an actor.");
  return actor;
}

export function visitOf(request: FastifyRequest): Admitted {
  const visit = visits.get(request);
  if (!visit) throw new Error("Only a route for builders has a visit.");
  return visit;
}

export function tokenOf({ headers }: FastifyRequest): string | undefined {
  return /^Bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1];
}

function askForToken(reply: FastifyReply, wanted: CallerKind): FastifyReply {
  const token = wanted === "monitor" ? "the monitor token or the admin token" : "the admin token";
  const message = `Send ${token} in the header \`Authorization: Bearer TOKEN\`.`;
  return reply.code(401).header("www-authenticate", "Bearer").send({ code: "bad_token", message });
}

function askToWait(reply: FastifyReply, seconds: number): FastifyReply {
  const message = `An address may try ${WRONG_TOKENS_PER_MINUTE} wrong tokens a minute. Try again in ${seconds} seconds.`;
  return reply
    .code(429)
    .header("retry-after", seconds)
    .send({ code: "too_many_attempts", message });
}
