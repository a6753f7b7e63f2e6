import { type HandlerResult, Handlers, whyNotFromParts } from "../../engine/chains/handler.ts";
import { runBinding, withinLimits } from "../../engine/chains/run-chain.ts";
import { areaIn } from "../../engine/compiler/definitions.ts";
import { resolveReference } from "../../engine/compiler/references.ts";
import type { Json, JsonObject } from "../../engine/core/json.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { conform } from "../../engine/schema/conform.ts";
import type { Mark } from "../../engine/schema/marks.ts";
import { whyTooLong } from "../../engine/schema/review-text.ts";
import { didYouMean } from "../../engine/text/suggest.ts";
import { listOf } from "../../engine/words/english.ts";
import { blueprintOf } from "../../features/blueprint/current-blueprint.ts";
import { countIn } from "../../features/blueprint/overflow.ts";
import { FRONTIER, titleOf } from "../building/editing/ownership.ts";
import { mayReach, refuseLentRoom } from "./rights.ts";
import { fault } from "./sandbox.ts";
import type { ScriptContext } from "./script.ts";

/** Runs a handler as a binding on `thing` would, with the checks of `@bind`. */
export function callHandler(
  context: ScriptContext,
  thing: Thing,
  call: string,
  written: Json,
  actor: Thing | undefined,
): HandlerResult {
  const { world, self, part, item, words, direction, cancel, label } = context;
  const handlers = world.use(Handlers);
  const names = [...handlers.keys()].filter((name) => name !== "script");
  const handler =
    (names.includes(call) && handlers.get(call)) ||
    fault(`There is no handler "${call}" for a script to call. ${didYouMean(call, names)}`);
  const on = label === undefined ? context.binding.on : "after";
  if (handler.on && !(handler.on.includes(on) && thing === self))
    fault(`${call} works only for self, on ${listOf(handler.on, "or")}.`);
  const subject = (thing === self && part) || thing;
  if (handler.wholeOnly && subject !== thing) fault(whyNotFromParts(call));

  const args = conform(handler.args, written, [], {
    report: (path, message) => fault(`In ${[call, ...path].join(".")}: ${message}`),
    review(mark, text) {
      const message = whyTooLong(mark, text);
      if (message) fault(message);
    },
    attributeFault: (name, value) => blueprintOf(world).library.catalog.attributeFault(name, value),
    resolve: (mark, name) => allowed(context, mark, resolve(context, mark, name), written),
    home: () => fault(`A script cannot give ${call} another script.`),
  }) as JsonObject;
  if (call === "set_flag" && args.who !== "actor") refuseLentRoom(context, thing);
  const binding = { on, call, with: args };
  const occasion = { actor, item, words, direction, cancel };
  return withinLimits({ self: thing, binding }, () =>
    runBinding(subject, binding, occasion, context.isAllOrNone),
  );
}

/** A plain key is one of the script's own area, wherever it runs. */
export function resolve({ world, args: { area } }: ScriptContext, mark: Mark, key: string): string {
  const from = area === undefined ? "kind:script" : `room:${area}/`;
  const found = resolveReference(blueprintOf(world).compiler.known, from, mark, key);
  return "id" in found ? found.id : fault(found.cause?.text ?? found.message);
}

function allowed(context: ScriptContext, mark: Mark, id: string, among: Json): string {
  const { world } = context;
  const area = areaIn(id) ?? FRONTIER;
  if ((mark.refersTo === "room" || mark.farReaching) && !mayReach(context, area))
    fault(`That would reach into ${titleOf(world, area)}, where its builders may not all build.`);
  const { library, headcount } = blueprintOf(world);
  const tooMany = mark.concrete && headcount.whyNotMade(library.resolve(id), countIn(among));
  return tooMany ? fault(tooMany) : id;
}
