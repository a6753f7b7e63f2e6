import { Readable } from "node:stream";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { Host } from "../hosting/host.ts";
import { ROUTE_METHODS } from "../hosting/outside/route-table.ts";
import { ROUTES_PATH } from "../hosting/outside/routes.ts";
import { addressOf } from "../transports/address.ts";

/**
 * A plugin that passes all under `/game/` to the host. Register it, and do not call it: only then
 * does its way with bodies stay out of the app around it.
 */
export async function gameRoutes(
  app: FastifyInstance,
  { host }: { readonly host: Pick<Host, "fetch"> },
): Promise<void> {
  // A web hook checks a signature over the very bytes, and the host reads them only within its limits.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", (_request, stream, done) => done(null, stream));

  const prefix = app.prefix.replace(/\/$/, "");
  const handler = async (request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> => {
    const caller = { address: addressOf(request.ip), prefix };
    const response = await host.fetch(requestOf(request), caller);
    for (const [name, value] of response.headers) reply.header(name, value);
    // What is left of a refused body would be taken for the next request.
    if (request.body && !request.raw.readableEnded) reply.header("connection", "close");
    const body = response.body ? Buffer.from(await response.arrayBuffer()) : undefined;
    return reply.code(response.status).send(body);
  };
  for (const url of [ROUTES_PATH, `${ROUTES_PATH}/*`])
    app.route({ method: ROUTE_METHODS, url, exposeHeadRoute: false, handler });
}

function requestOf({ method, url, protocol, host, headers, body }: FastifyRequest): Request {
  const origin = URL.parse(`${protocol === "https" ? "https" : "http"}://${host}`)?.origin;
  const { pathname, search } = new URL(url, "http://localhost");
  return new Request((origin ?? "http://localhost") + pathname + search, {
    method,
    headers: Object.entries(headers)
      .filter(([name]) => !name.startsWith(":"))
      .flatMap(([name, values = []]) => [values].flat().map((value) => [name, value])),
    body: body instanceof Readable ? body : null,
    duplex: "half",
  });
}
