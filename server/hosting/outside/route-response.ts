import { validateHeaderValue } from "node:http";
import { inspect } from "node:util";
import { readBody } from "./read-body.ts";

/**
 * The game's page keeps its token in the storage of this same origin. Without `allow-same-origin`,
 * a browser gives a route's page an origin of its own, so no script there can reach it.
 */
const SANDBOX = "sandbox allow-scripts allow-forms allow-popups allow-downloads allow-modals";

const DEFAULT_HEADERS = {
  "cache-control": "no-store",
  "content-security-policy":
    "default-src 'none'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; font-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  // To a sandboxed page, even its own images are of another origin.
  "cross-origin-resource-policy": "cross-origin",
};

/** The first two would reach past the sandbox, and the others are the server's to set. */
const DROPPED_HEADERS = [
  ...["clear-site-data", "service-worker-allowed"],
  ...["connection", "content-length", "keep-alive", "trailer", "transfer-encoding", "upgrade"],
];

/** A response with nothing left to run, so that it cannot tell anything later than it is sent. */
export interface Answer {
  readonly status: number;
  readonly headers: Headers;
  readonly body: Buffer<ArrayBuffer> | null;
}

/** Reads what a route returned. @throws an Error that names the cure. */
export async function answerOf(
  returned: unknown,
  mostBytes: number,
  signal: AbortSignal,
): Promise<Answer> {
  if (!(returned instanceof Response) || returned.type === "error") {
    const what = inspect(returned, { depth: -1, maxStringLength: 0 });
    throw new TypeError(
      `The route returned ${what}, and no Response. Return \`Response.json(value)\` or \`new Response(text)\`.`,
    );
  }
  if (returned.bodyUsed)
    throw new TypeError("The route's Response has been read. Make a new one for each request.");
  const body = await readBody(returned.body, mostBytes, signal).finally(
    () => void returned.body?.cancel().catch(() => undefined),
  );
  if (!body) {
    throw new RangeError(
      `The route's response is longer than ${mostBytes} bytes. Send less, or raise the limit \`routeResponseBytes\`.`,
    );
  }
  const headers = new Headers(returned.headers);
  // `Headers` takes control characters that Node would refuse only as it sends them.
  for (const [name, value] of headers) validateHeaderValue(name, value);
  // One that `fetch` gave has been decoded, but still says how it came.
  if (returned.type !== "default") headers.delete("content-encoding");
  return { status: returned.status, headers, body: returned.body && body };
}

/** The server's own "no", in the form that the admin's routes have. */
export function refusal(status: number, code: string, message: string, more = {}): Answer {
  const headers = new Headers({ "content-type": "application/json; charset=utf-8", ...more });
  return { status, headers, body: Buffer.from(JSON.stringify({ code, message })) };
}

export function responseTo({ method }: Request, { status, headers, body }: Answer): Response {
  for (const name of DROPPED_HEADERS) headers.delete(name);
  for (const [name, value] of Object.entries(DEFAULT_HEADERS))
    if (!headers.has(name)) headers.set(name, value);
  // A browser enforces each policy of a list, so the game's own cannot lift this one.
  headers.append("content-security-policy", SANDBOX);
  headers.set("x-content-type-options", "nosniff");
  if (body) headers.set("content-length", String(body.length));
  return new Response(method === "HEAD" ? null : body, { status, headers });
}
