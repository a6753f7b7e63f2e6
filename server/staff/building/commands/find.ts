import { needsArgs } from "../../../engine/commands/guards.ts";
import { refuse } from "../../../engine/core/refusal.ts";
import { cutShort, listOf } from "../../../engine/words/english.ts";
import type { TextPiece } from "../../../engine/words/phrase.ts";
import { link, styled, text } from "../../../engine/words/spans.ts";
import { buildingCommand } from "../editing/build.ts";
import { findEverywhere } from "../search/find-everywhere.ts";
import type { Find } from "../search/finds.ts";
import { searched } from "../search/search.ts";
import { WantedWords } from "../search/wanted-words.ts";

const MAX_SHOWN = 30;
/** With so many found, the rest of the world is not searched. */
const PLENTY = 100;
const ORDER = ["kind", "room", "thing"] as const;

export const find = buildingCommand({
  name: "@find",
  usage: "@find WORDS",
  help: "Looks through every area for kinds, rooms and things, by name or key, which can take a while in a large world. It leaves out what players carry, and frontier land that nobody is near.",
  guards: [needsArgs("Find what?")],
  run({ actor, args }) {
    const wanted = new WantedWords(args);
    if (wanted.all.length === 0) refuse("Give some words of a name or a key.");
    const { found, unreadable } = searched(actor, `words ${args}`, async (search) => ({
      found: await findEverywhere(search, wanted, PLENTY),
      unreadable: [...search.unreadable],
    }));

    const inOrder = ORDER.flatMap((sort) => found.filter((each) => each.sort === sort));
    const more = found.length < PLENTY ? found.length - MAX_SHOWN : "many";
    if (found.length === 0) actor.tell("Nothing goes by those words.");
    for (const each of inOrder.slice(0, MAX_SHOWN)) actor.tell(text`${lineFor(each)}`);
    if (found.length > MAX_SHOWN) actor.tell(`… and ${more} more. Add a word to narrow it.`);
    if (unreadable.length > 0)
      actor.tell(
        `Damaged data kept it from searching all of ${listOf(cutShort(unreadable, String))}.`,
      );
  },
});

function lineFor(found: Find): TextPiece {
  if (found.sort === "kind") {
    const { kind, name } = found;
    return ["Kind ", link(`@examine kind ${kind}`, kind), name ? `: ${name}` : ""];
  }
  const { name, address } = found.room;
  const place = [link(`@goto ${address}`, name), styled("muted", ` (${address})`)];
  return [found.sort === "room" ? "Room " : `${found.name} (${found.kind}), in `, place];
}
