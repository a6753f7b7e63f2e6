import { defineCommand } from "../../engine/commands/command.ts";
import { disguiseOf } from "../../engine/core/perception.ts";
import { refuse } from "../../engine/core/refusal.ts";
import type { Thing } from "../../engine/core/thing.ts";
import { shortSeries } from "../../engine/text/lists.ts";
import type { TextPiece } from "../../engine/words/phrase.ts";
import { defineSentences } from "../../engine/words/sentences.ts";
import { series, styled } from "../../engine/words/spans.ts";
import { roleOf } from "../characters/roles.ts";
import { noteSays } from "../items/thing-list.ts";
import { playerNameFor, playersKnownAs } from "../matching/find-in-world.ts";
import { introductionOf, withTitles } from "../views/introduction.ts";

export const whoSays = defineSentences("who", {
  list: "{count, plural, one {# player is} other {# players are}} here: {players}.",
  nobody: "Nobody by that name is playing.",
  builder: "builder",
  moderator: "moderator",
  admin: "admin",
});

export const who = defineCommand({
  name: "who",
  usage: ["who", "who NAME"],
  topic: "talking",
  quiet: true,
  help: "Lists who is playing. With the start of a name, it lists only those whom that fits.",
  run({ actor, args }) {
    // The order goes by the names that are shown, or it would hint at the true ones.
    const entries = playersKnownAs(actor, args)
      .map((player) => ({ player, name: playerNameFor(actor, player) }))
      .sort((a, b) => a.name.localeCompare(b.name));
    if (entries.length === 0) refuse(whoSays.nobody());
    const players = shortSeries(entries, ({ player, name }) => {
      const introduction = introductionOf(actor, player, "who");
      const aside = asideOn(actor, player, introduction.notes);
      return [withTitles(styled("player", name), introduction), aside];
    });
    actor.tell(whoSays.list({ count: entries.length, players }));
  },
});

function asideOn(viewer: Thing, player: Thing, added: readonly TextPiece[]): TextPiece {
  const role = disguiseOf(viewer, player) === undefined ? roleOf(player) : "player";
  const notes = role === "player" ? [...added] : [whoSays[role](), ...added];
  if (!player.session) notes.push(noteSays.away());
  return notes.length > 0 ? styled("muted", [" (", series(notes, "comma"), ")"]) : "";
}
