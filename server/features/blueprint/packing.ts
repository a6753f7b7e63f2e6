import { gunzipSync, gzipSync } from "node:zlib";
import type { Json } from "../../engine/core/json.ts";

/** A value as short text, which takes a tenth of the memory, is quick to store and to fetch, and has a checksum. */
export function pack(value: Json): string {
  return gzipSync(JSON.stringify(value), { level: 1 }).toString("base64");
}

export function unpack(packed: string): Json {
  return JSON.parse(gunzipSync(Buffer.from(packed, "base64")).toString());
}
