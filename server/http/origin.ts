/**
 * Whether a page at `origin` may open our WebSocket. Only browsers send an Origin, and only they
 * need the check. The scheme is not compared with ours, since a TLS proxy changes it.
 */
export function isOriginAllowed(
  origin: string | undefined,
  ownHost: string,
  allowed: readonly string[],
): boolean {
  if (origin === undefined || allowed.includes(origin)) return true;
  const page = URL.parse(origin);
  return page !== null && page.host === URL.parse(`${page.protocol}//${ownHost}`)?.host;
}
