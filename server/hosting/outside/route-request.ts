import { readBody } from "./read-body.ts";
import { type Answer, refusal } from "./route-response.ts";

export interface WholeRequest {
  readonly request: Request;
  /** Did `json` or `formData` throw this? Then the fault is the caller's, and not the route's. */
  readonly isBadBody: (error: unknown) => boolean;
}

/** Reads the body before the route runs, so that no route acts on a request that is then refused. */
export async function receive(
  sent: Request,
  mostBytes: number,
  signal: AbortSignal,
): Promise<WholeRequest | Answer> {
  const { url, method, headers } = sent;
  let body: Buffer<ArrayBuffer> | undefined;
  try {
    const mayFit = !(Number(headers.get("content-length")) > mostBytes);
    body = mayFit ? await readBody(sent.body, mostBytes, signal) : undefined;
  } catch {
    return refusal(400, "bad_body", "The request's body was cut off.");
  }
  if (!body)
    return refusal(413, "too_large", `A request's body may be ${mostBytes} bytes at most.`);

  const request = new Request(url, { method, headers, signal, body: sent.body && body });
  const faults = new Set<unknown>();
  for (const parser of ["json", "formData"] as const) {
    const parse: () => Promise<unknown> = request[parser].bind(request);
    const value = (): Promise<unknown> => {
      const wasRead = request.bodyUsed;
      return parse().catch((error: unknown) => {
        if (!wasRead) faults.add(error);
        throw error;
      });
    };
    Object.defineProperty(request, parser, { value });
  }
  return { request, isBadBody: (error) => faults.has(error) };
}
