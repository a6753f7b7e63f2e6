/** Who sends a request: anyone at all, or the holder of the monitor token, of a sign-in, of a builder's login, or of the admin token. */
export type CallerKind = "anyone" | "monitor" | "staff" | "builder" | "operator";

/**
 * Who may call each route, besides the operator, who may call all but a builder's. So a route that is not
 * listed needs the admin token. `GET` covers `HEAD`, and `*` is any method.
 */
const OPEN_TO: Readonly<Record<string, CallerKind>> = {
  "GET /": "anyone",
  "GET /index.html": "anyone",
  "GET /favicon.svg": "anyone",
  "GET /assets/:file": "anyone",
  "GET /styles/:name": "anyone",
  "GET /ws": "anyone",
  "GET /health": "anyone",
  "* /game": "anyone",
  "* /game/*": "anyone",
  "GET /admin": "anyone",
  "GET /admin/": "anyone",
  "POST /admin/sign-in": "anyone",
  "GET /build": "anyone",
  "GET /build/": "anyone",
  "POST /build/sign-in": "anyone",

  "POST /build/sign-out": "builder",
  "POST /build/api/:call": "builder",

  "GET /status": "monitor",
  "GET /metrics": "monitor",

  "POST /admin/sign-out": "staff",
  "GET /admin/overview": "staff",
  "GET /admin/audit": "staff",
  "GET /admin/reports": "staff",
  "GET /admin/reports/:number": "staff",
  "POST /admin/reports/:number/close": "staff",
};

/** `path` is the route's pattern, without the prefix that the game is mounted under. */
export function openTo(method: string, path: string): CallerKind {
  const route = `${method === "HEAD" ? "GET" : method} ${path || "/"}`;
  return OPEN_TO[route] ?? OPEN_TO[`* ${path}`] ?? "operator";
}
