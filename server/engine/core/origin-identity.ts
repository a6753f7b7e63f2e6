/** The part of an origin that says which authored Thing it is. A placement's last `#…` stays the same wherever it is moved. */
export function identityOf(origin: string): string {
  return origin.slice(Math.max(0, origin.lastIndexOf("#")));
}
