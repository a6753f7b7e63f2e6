import { KEY_PATTERN } from "../../../shared/editor/values.ts";

/** Such as `#room:mill/yard`. */
export function hashOf(key: string): string {
  return `#${encodeURIComponent(key).replaceAll("%3A", ":").replaceAll("%2F", "/")}`;
}

export function keyIn(hash: string): string | undefined {
  try {
    return KEY_PATTERN.exec(decodeURIComponent(hash.slice(1)))?.[0];
  } catch {
    return undefined;
  }
}
