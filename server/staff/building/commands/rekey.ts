import { needsArgs } from "../../../engine/commands/guards.ts";
import { parseKey } from "../../../engine/compiler/definitions.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import { capitalized } from "../../../engine/words/english.ts";
import { build, buildingCommand } from "../editing/build.ts";
import { rekeyingOf } from "../editing/rekey.ts";
import { labelOfKey } from "../editing/values.ts";
import { findDefinition } from "../subjects/find-definition.ts";

export const rekey = buildingCommand({
  name: "@rekey",
  usage: [
    "@rekey area [KEY] NEW",
    "@rekey kind KEY NEW",
    "@rekey trait KEY NEW",
    "@rekey [room KEY] NEW",
  ],
  exact: true,
  help: "Gives this room, or another room, a kind, a trait or an area, a new key. All that was stored or built under the old one follows, in offline players' packs too. With area/key, it moves to another area.",
  guards: [needsArgs("Give the new key, as in: @rekey room vault crypt")],
  run(context) {
    const { world, actor, args } = context;
    const [, target = "", typed = ""] =
      /^(.*?)(?:\s*=\s*|\s+to\s+|\s+|^)([^\s=]+)$/.exec(args.normalize("NFC")) ?? [];
    if (target === "" && /^(help|list|\?)$/i.test(typed))
      refuse(`See help @rekey. If this room's key is to be "${typed}", say: @rekey here ${typed}`);
    if (target === "" && /^(area|room|kind|trait|here)$/.test(typed))
      refuse(`Give the new key last, as in: @rekey ${typed} NEW`);
    const from = findDefinition(actor, target);
    const { to } = rekeyingOf(from, typed);
    build(context, { rekeying: { from, to } });
    actor.tell(`${capitalized(labelOfKey(world, from))} is now "${parseKey(to).id}".`);
  },
});
