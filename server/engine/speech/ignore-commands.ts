import { type Command, defineCommand } from "../commands/command.ts";
import { needsArgs } from "../commands/guards.ts";
import { refuse } from "../core/refusal.ts";
import { offersTo, withdrawOffer } from "../items/offer.ts";
import { findCharacter, findPlayer, idOfCharacter } from "../players/find-player.ts";
import { foldName } from "../players/names.ts";
import { usernameOf } from "../players/player.ts";
import { listOf } from "../text/english.ts";
import { link, text } from "../text/text.ts";
import { Hearing, hearingOf } from "./hearing.ts";

const MAX_IGNORED = 200;

const ignore = defineCommand({
  name: "ignore",
  usage: ["ignore", "ignore PLAYER"],
  topic: "talking",
  help: "Hides all that a player says, emotes, tells you, offers you or writes on a channel, until you unignore them. Alone, it lists whom you ignore.",
  run({ world, actor, args }) {
    const ignored = actor.find(Hearing)?.state.ignored ?? {};
    const names = Object.values(ignored).sort();
    if (args === "") return actor.tell(`You are ignoring ${listOf(names) || "nobody"}.`);

    const pest =
      findCharacter(world, args) ??
      findPlayer(world, args) ??
      refuse("No character has that name.");
    if (pest === actor) refuse("You cannot ignore yourself.");
    if (pest.id in ignored) refuse(`You are already ignoring ${usernameOf(pest)}.`);
    if (names.length >= MAX_IGNORED) refuse(`You can ignore ${MAX_IGNORED} players at most.`);
    hearingOf(actor).update({ ignored: { ...ignored, [pest.id]: usernameOf(pest) } });
    for (const item of offersTo(actor)) if (item.parent === pest) withdrawOffer(item);
    actor.tell(
      text`You are now ignoring ${usernameOf(pest)}. To stop, ${link(`unignore ${usernameOf(pest)}`)}.`,
    );
  },
});

const unignore = defineCommand({
  name: "unignore",
  usage: "unignore PLAYER",
  topic: "talking",
  help: "Lets you hear a player again.",
  guards: [needsArgs("Stop ignoring whom?")],
  run({ world, actor, args }) {
    const hearing = hearingOf(actor);
    const entries = Object.entries(hearing.state.ignored);
    const bearer = idOfCharacter(world, args);
    // An old entry may be listed by the name that its character was shown by.
    const [id, name] =
      entries.find(([each]) => each === bearer) ??
      entries.find(([, each]) => foldName(each) === foldName(args)) ??
      refuse('You are ignoring nobody by that name. Type "ignore" for the list.');
    const { [id]: _forgiven, ...ignored } = hearing.state.ignored;
    hearing.update({ ignored });
    actor.tell(`You will hear ${name} again.`);
  },
});

export const ignoreCommands: readonly Command[] = [ignore, unignore];
