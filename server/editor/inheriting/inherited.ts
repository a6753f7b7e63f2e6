import { z } from "zod";
import type { Path } from "../../../shared/editor/values.ts";
import { parseKey } from "../../engine/compiler/definitions.ts";
import { type JsonObject, valueAt } from "../../engine/core/json.ts";
import { blueprintOf } from "../../features/blueprint/current-blueprint.ts";
import { mayEdit } from "../../staff/building/editing/ownership.ts";
import { currentValue } from "../../staff/building/editing/values.ts";
import { KEY, requireOwnKey, TEXT, VALUE } from "../calling/asked.ts";
import type { CallOf } from "../calling/call.ts";
import { fieldsOf, type Layer, Layers } from "./layers.ts";
import { trace } from "./trace.ts";

const PATH = z.array(z.union([TEXT, z.int().min(0)])).max(64);

export const inherited: CallOf<"inherited"> = {
  ask: z.object({ key: KEY, value: VALUE.optional(), path: PATH.optional() }),
  run(builder, { key, value, path = [] }) {
    requireOwnKey(builder, key);
    const root = (value as JsonObject | undefined) ?? currentValue(builder.world, key) ?? {};
    const layers = new Layers(blueprintOf(builder.world), key);
    const under = layersAt(layers, parseKey(key).type, root, path);
    if (!under) return {};
    const isEditable = (from: string): boolean => {
      const { area } = parseKey(from);
      return area !== undefined && mayEdit(builder, area);
    };
    const own = fieldsOf(valueAt(root, path));
    const traced = trace(layers.withMaterial(own, under), isEditable);
    const lastWords = under.filter(({ fields }) => fields.after?.length).map(({ from }) => from);
    return { inherited: lastWords.length > 0 ? { ...traced, lastWords } : traced };
  },
};

/** Undefined where there is no Thing. */
function layersAt(layers: Layers, type: string, root: JsonObject, path: Path): Layer[] | undefined {
  const own = fieldsOf(valueAt(root, path));
  if (path.length === 0) {
    if (type === "kind" || type === "trait") return layers.ofAncestors(own);
    return type === "room" || type === "area" ? layers.ofThing(own, own.is, type) : undefined;
  }
  const [among, name] = [path.at(-2), String(path.at(-1))];
  if (among === "contents") return layers.ofThing(own, own.kind);
  if (among === "parts")
    return layers.ofPart(own, name, layersAt(layers, type, root, path.slice(0, -2)) ?? []);
  if (among === "exits") return layers.ofThing(own, undefined, "exit");
  return name === "door" ? layers.ofThing(own, undefined, "door") : undefined;
}
