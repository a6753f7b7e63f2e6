import type { Readable } from "node:stream";
import helmet from "@fastify/helmet";
import rateLimit from "@fastify/rate-limit";
import Fastify, {
  type FastifyBaseLogger,
  type FastifyInstance,
  LogController,
  type onRequestAsyncHookHandler,
} from "fastify";
import type { Host } from "../hosting/host.ts";
import { serveAdminData } from "./admin-data.ts";
import { serveSignIn } from "./admin-sign-in.ts";
import { serveBackup } from "./backup-route.ts";
import { serveEditor } from "./editor-routes.ts";
import { serveExport } from "./export-route.ts";
import { tidyForwardedFor } from "./forwarded-for.ts";
import { gamePage } from "./game-page.ts";
import { gameRoutes } from "./game-routes.ts";
import { serveGameSocket } from "./game-socket.ts";
import { guardRoutes, type Tokens } from "./guard.ts";
import { serveMetrics } from "./metrics.ts";
import { asksForWebSocket, declineUpgrades } from "./other-upgrades.ts";
import { servePage } from "./page.ts";
import { SECURITY_HEADERS } from "./security-headers.ts";
import { ZOD_SCHEMAS } from "./zod-schemas.ts";

export interface AppOptions extends Tokens {
  readonly host: Host;
  readonly log: FastifyBaseLogger;
  /** Starts a backup of all that is stored. */
  readonly backup: () => Readable;
  /** The folder of the built page. */
  readonly pageDir: string;
  /** Origins besides our own whose pages may open the WebSocket. */
  readonly allowedOrigins: readonly string[];
  /** The addresses and ranges whose `X-Forwarded-*` headers are believed. */
  readonly trustedProxies: readonly string[];
  /** The path that every route is under. */
  readonly prefix?: string;
  /** The first hook, which settles who the client is. By default, it goes by `trustedProxies`. */
  readonly findClient?: onRequestAsyncHookHandler;
}

export async function buildApp(options: AppOptions): Promise<FastifyInstance> {
  const { prefix, trustedProxies } = options;
  const app = Fastify({
    loggerInstance: options.log,
    // A URL may hold a token that someone put there by mistake.
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: trustedProxies.length > 0 && [...trustedProxies],
    requestTimeout: 30_000,
    forceCloseConnections: true,
    schemaController: ZOD_SCHEMAS,
  });
  declineUpgrades(app.server, (request) => !asksForWebSocket(request));
  app.addHook("onRequest", options.findClient ?? tidyForwardedFor);
  if (prefix) await app.register((within) => addRoutes(within, options), { prefix });
  else await addRoutes(app, options);
  return app;
}

async function addRoutes(app: FastifyInstance, options: AppOptions): Promise<void> {
  const { host } = options;
  await app.register(helmet, SECURITY_HEADERS);
  await app.register(rateLimit, { global: false });
  guardRoutes(app, host, options);
  await serveGameSocket(app, host, options.allowedOrigins);
  await servePage(app, options.pageDir);
  await app.register(gameRoutes, { host });
  await app.register(gamePage, { content: host.page, pageDir: options.pageDir });

  app.get("/health", (_request, reply) => {
    const health = host.health();
    reply.code(health.status === "ok" ? 200 : 503).header("cache-control", "no-store");
    return health;
  });
  app.get("/status", () => host.status());
  serveMetrics(app, host);
  serveSignIn(app, host);
  serveEditor(app, host);
  serveAdminData(app, host);
  serveExport(app, host);
  serveBackup(app, options.backup);
}
