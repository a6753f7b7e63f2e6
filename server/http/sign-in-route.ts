import type { FastifyInstance } from "fastify";
import { z } from "zod";
import type { Attempt } from "../hosting/accounts/passwords.ts";
import type { Host } from "../hosting/host.ts";
import { addressOf } from "../transports/address.ts";
import { FORBIDDEN, sendRefusal } from "./send-refusal.ts";
import { refuseIfUnhealthy } from "./unhealthy.ts";

/** From one address. Even a name that nobody has costs a look-up. */
const SIGN_INS_PER_MINUTE = 30;
const CREDENTIALS = z.object(
  { name: z.string("must be text").trim(), password: z.string("must be text") },
  "must be JSON with a name and a password",
);

/** A route that takes a character's name and password, and answers with what `begin` makes of them. */
export function addSignInRoute(
  app: FastifyInstance,
  host: Host,
  path: string,
  begin: (attempt: Attempt, password: string) => Promise<object>,
): void {
  const attempt = app.createRateLimit({ max: SIGN_INS_PER_MINUTE, timeWindow: 60_000 });

  app.post<{ Body: z.infer<typeof CREDENTIALS> }>(
    path,
    { schema: { body: CREDENTIALS }, bodyLimit: 8 * 1024 },
    async (request, reply) => {
      reply.header("cache-control", "no-store");
      const limit = await attempt(request);
      if (!limit.isAllowed && limit.isExceeded) {
        const message = `An address may try to sign in ${SIGN_INS_PER_MINUTE} times a minute. Try again in ${limit.ttlInSeconds} seconds.`;
        return reply.code(429).send({ code: "too_many_attempts", message });
      }
      if (refuseIfUnhealthy(host, reply)) return reply;
      const { name, password } = request.body;
      return begin({ name, address: addressOf(request.ip) }, password).catch((error: unknown) =>
        sendRefusal(reply, error, FORBIDDEN),
      );
    },
  );
}
