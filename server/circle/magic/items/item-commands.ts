import {
  type CommandContext,
  carried,
  defineCommand,
  findAll,
  findOne,
  handOn,
  isWorn,
  languageOf,
  needsArgs,
  refuse,
  type Search,
  smallWords,
  type Thing,
  the,
  type VerbFit,
  type Wrapper,
  withoutLeading,
} from "hearthwild";
import { isImported } from "../../numbers/zones.ts";
import { type Form, MagicItem } from "../spells/magic-item.ts";
import { magicItemSays } from "../words/magic-sentences.ts";
import { invoke, spellsIn } from "./invoking.ts";

const LONGEST_NAME = 8;

export const recite = defineCommand({
  name: "recite",
  usage: ["recite SCROLL", "recite SCROLL TARGET"],
  topic: "things",
  help: "Casts the spells on a scroll, which is then gone. With no target, harm goes to your foe and help to you.",
  guards: [needsArgs(magicItemSays.reciteWhat())],
  run(context) {
    const { actor, args } = context;
    const [item, target] = readAim(context, ["scroll"]) ?? [findOne(args, carried(actor)), ""];
    if (!hasForm(item, ["scroll"])) refuse(magicItemSays.noScroll({ item: the(item) }));
    handOn(context, "use", `#${item.id} ${target}`.trim());
  },
});

/** Lets `use` be typed as in Circle, with no "on": `use wand rat`. */
export const aimMagicItem: Wrapper = (context, next) => {
  const { world, actor } = context;
  const aim = isImported(world) ? readAim(context, ["scroll", "wand", "staff"]) : undefined;
  if (!aim) return next();
  const [item, target] = aim;
  if (target !== "" && spellsIn(item)[0]?.onName) return invoke(actor, item, target);
  const [on] = smallWords(languageOf(world), "on");
  next({ args: target === "" ? `#${item.id}` : `#${item.id} ${on} ${target}` });
};

export const magicItemFits: Readonly<Record<string, VerbFit>> = {
  use: (thing, soFar) =>
    soFar || (hasForm(thing, ["scroll", "wand", "staff"]) && thing.parent?.isPlayed === true),
};

/** Takes as many words as name such an item in the pack. The rest name its target. */
function readAim(
  { world, actor, args }: CommandContext,
  forms: readonly Form[],
): [item: Thing, target: string] | undefined {
  const canActOn = (thing: Thing): boolean => hasForm(thing, forms);
  const search: Search = { ...carried(actor), canActOn, prefer: [isWorn], isFinal: true };
  if (!search.candidates.some(canActOn)) return undefined;
  const words = args.split(/\s+/);
  const joints = smallWords(languageOf(world), "on", "at");
  for (let count = Math.min(words.length, LONGEST_NAME); count > 0; count -= 1) {
    const name = words.slice(0, count).join(" ");
    if (joints.includes(words[count - 1] ?? "") || !findAll(name, search).some(canActOn)) continue;
    return [findOne(name, search), withoutLeading(words.slice(count).join(" "), joints)];
  }
  return undefined;
}

function hasForm(thing: Thing, forms: readonly Form[]): boolean {
  return forms.some((form) => thing.find(MagicItem)?.state.form === form);
}
