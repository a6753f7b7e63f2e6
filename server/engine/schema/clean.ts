import { harmlessText } from "hearthwild/protocol";

/** A value as YAML gave it, made fit to store and to show. It does not look inside lists and maps. */
export function cleaned(value: unknown): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) return String(value);
  return typeof value === "string" ? harmlessText(value).normalize("NFC") : value;
}
