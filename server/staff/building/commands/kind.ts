import { NO_AREA, parseKey } from "../../../engine/compiler/definitions.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import type { Thing } from "../../../engine/core/thing.ts";
import { key as keySchema } from "../../../engine/schema/marks.ts";
import { describeIssue } from "../../../engine/schema/mismatch.ts";
import { listOf } from "../../../engine/words/english.ts";
import { link, styled, text } from "../../../engine/words/spans.ts";
import { blueprintOf } from "../../../features/blueprint/current-blueprint.ts";
import { build, buildingCommand } from "../editing/build.ts";
import { whyKeyIsTaken } from "../editing/keys-in-use.ts";
import { areaKeyOf, requireEditor } from "../editing/ownership.ts";
import { findKind } from "../subjects/find-subject.ts";
import { readText } from "./typed-values.ts";

export const kind = buildingCommand({
  name: "@kind",
  usage: ["@kind", "@kind KEY PARENT [NAME]"],
  help: "Makes a kind of thing in this area, which locks, shops and spawners can then name. Other commands edit it as `kind KEY`, and every thing of that kind follows. `@kind` alone lists the kinds. For example: @kind brass-key item a brass key",
  run(context) {
    const { world, actor, room, args } = context;
    if (args === "") return listKinds(actor);
    const area = areaKeyOf(room);
    requireEditor(actor, area);
    const blueprint = blueprintOf(world);
    if (!blueprint.area(area))
      refuse("Wild land has no kinds of its own. Make it in a built area.");

    const [, key = "", parent = "item", name = ""] =
      /^([^\s=]+)(?:\s+([^\s=]+))?[\s=]*(.*)$/.exec(args.normalize("NFC")) ?? [];
    const issue = keySchema.safeParse(key).error?.issues[0];
    if (issue) refuse(describeIssue(issue, key));
    const clash = whyKeyIsTaken(world, `kind:${area}/${key}`);
    if (clash) refuse(`${clash} Choose another key.`);
    if (/^(an?|the)$/i.test(parent))
      refuse(`Say what it builds on before its name, as in: @kind ${key} item ${parent} ${name}`);

    const value = { is: findKind(actor, parent), ...(name !== "" && { name: readText(name) }) };
    build(context, { edits: new Map([[`kind:${area}/${key}`, value]]) });
    actor.tell(text`There is now a kind "${key}". Place one with ${link(`@create ${key}`)}.`);
  },
});

function listKinds(actor: Thing): void {
  const blueprint = blueprintOf(actor.world);
  const { known } = blueprint.compiler;
  const kinds = [areaKeyOf(actor), NO_AREA]
    .flatMap((area) => [...blueprint.definitionsIn(area).keys()])
    .sort()
    .filter((key) => key.startsWith("kind:"));
  const concrete = kinds.filter((key) => known.get(key)?.abstract !== true);
  const abstract = kinds.filter((key) => known.get(key)?.abstract === true);
  const show = (heading: string, keys: readonly string[], area?: string): void => {
    const names = keys.map(parseKey).flatMap((key) => (key.area === area ? key.name : []));
    actor.tell(text`${styled("strong", heading)}: ${listOf(names) || "none yet"}.`);
  };
  show("In this area", kinds, areaKeyOf(actor));
  show("Everywhere", concrete);
  show("Only to build on", abstract);
}
