import { z } from "zod";
import type { Json } from "../../engine/core/json.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { describeIssue } from "../../engine/schema/mismatch.ts";
import { fault } from "./sandbox.ts";
import type { Scene } from "./scene.ts";

/** Something that a script can ask, of one of the Things that it knows. */
// biome-ignore lint/suspicious/noConfusingVoidType: one with no `return` must fit
export type Request = (scene: Scene, thing: Thing, args: readonly unknown[]) => Json | void;

/** `takes` names the arguments, in order. They come from the script, so each is checked. */
export function request<Shape extends z.ZodRawShape>(
  takes: Shape,
  answer: (scene: Scene, thing: Thing, args: z.output<z.ZodObject<Shape>>) => ReturnType<Request>,
): Request {
  const [schema, names] = [z.object(takes), Object.keys(takes)];
  return (scene, thing, given) => {
    const named = Object.fromEntries(names.map((name, at) => [name, given[at] ?? undefined]));
    const parsed = schema.safeParse(named);
    if (parsed.success) return answer(scene, thing, parsed.data);
    const [issue] = parsed.error.issues as [z.core.$ZodIssue];
    const name = String(issue.path[0]);
    return fault(`The ${name} will not do. ${describeIssue(issue, named[name])}`);
  };
}
