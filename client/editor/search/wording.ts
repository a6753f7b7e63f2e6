import type { Use } from "../../../shared/editor/searching.ts";
import type { Path } from "../../../shared/editor/values.ts";

const OF_WHOLE: Readonly<Record<string, string>> = {
  is: "is based on it",
  traits: "has this trait",
  material: "is made of it",
  start: "starts new players here",
};
/** These say nothing to a writer. */
const PLUMBING = ["behaviors", "with", "to", "kind", "contents"];

/** What goes before and after the name of a definition, to say how a place in it names another. */
export function wordsAround(key: string, path: Path): readonly [before: string, after: string] {
  const fields = path.filter((step) => typeof step === "string" && !step.startsWith("#"));
  const [first, ...rest] = fields.map(String);
  if (first === undefined) return ["used by", ""];
  if (rest.length === 0 && Object.hasOwn(OF_WHOLE, first)) return ["", OF_WHOLE[first] ?? ""];
  if (first === "exits") {
    const [way, ...inner] = rest;
    if (inner[0] === "door") return [`${wordsFor(inner.slice(1))} of the door ${way} of`, ""];
    if (wordsFor(inner) === "") return [`the exit ${way} from`, "leads here"];
    return [`${wordsFor(inner)} of the exit ${way} from`, ""];
  }
  const what = wordsFor(fields);
  if (first !== "contents") return [what ? `named in the ${what} of` : "used by", ""];
  const isRoom = key.startsWith("room:");
  if (what) return [`named in the ${what} of something ${isRoom ? "in" : "held by"}`, ""];
  if (!isRoom) return ["held by", ""];
  return [rest.includes("contents") ? "inside something in" : "placed in", ""];
}

/** Uses that would read alike are one, which leads to the first of them and counts them all. */
export function counted(uses: readonly Use[]): Use[] {
  const rows = new Map<string, Use>();
  for (const use of uses) {
    const words = JSON.stringify([use.key, use.field && wordsAround(use.key, use.field.path)]);
    const { field = use.field } = rows.get(words) ?? {};
    const times = (rows.get(words)?.field?.times ?? 0) + (use.field?.times ?? 0);
    rows.set(words, { ...use, field: field && { ...field, times } });
  }
  return [...rows.values()];
}

/** `behaviors.shop.stock` is "shop stock". Any other field goes by its first step, since the link shows the rest. */
function wordsFor(fields: Path): string {
  return fields
    .filter((field) => !PLUMBING.includes(String(field)))
    .slice(0, fields.includes("behaviors") ? 2 : 1)
    .map((field) => String(field).replace(/^.*\./, ""))
    .join(" ")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase();
}
